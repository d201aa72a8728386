/* What a visitor does and sees on the page of a casual match. */

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const choose = (page, group, name) =>
  page.getByRole('group', { name: group, exact: true }).getByRole('radio', { name, exact: true }).check();
export const square = (page, name) => page.locator(`.input[data-square="${name}"]`);
export const status = (page, text) => page.locator('.play-status').filter({ hasText: text }).waitFor();
export const gameOf = async (server, page) =>
  (await server.api(page.url().match(/\/play\/\d+/)[0])).game;

/** Waits for the visitor's turn after so many plies. */
export function myTurn(page, plies) {
  return page.locator(`.play:has(.game-board[data-ply="${plies}"]) .play-status[data-mine]`).waitFor();
}
