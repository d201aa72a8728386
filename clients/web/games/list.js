/** The games that the server has, the default first. One that has no folder here is null.
 * The build writes its own version of this file, from `games` in the top meson.build.
 * @type {Record<string, import('./types.js').GameDefinition | null>} */
export const definitions = {};
