/* A team's seat before its first match. */
import { h, patch } from '../lib/dom.js';
import { emptyState } from '../ui/states.js';
import { button, soundSwitch } from './controls.js';
import { teamPageLink } from './prompts.js';
import { announce } from './sounds.js';
import { t } from './strings.js';

/** @param {import('./match.js').ViewContext} context @returns {import('./match.js').View} */
export function createWaitingView({ connection, note, setTitle }) {
  const [heading, remark, link] = [h('h1'), h('p.muted', { role: 'status' }), h('div.play-actions')];
  const sounds = h('div.play-actions', button(t('trySound'), announce), soundSwitch());

  function draw() {
    const { team = '' } = connection.snapshot;
    setTitle(team);
    patch(heading, h('bdi', team));
    patch(remark, note() || null);
    patch(link, teamPageLink(team));
  }

  const advice = emptyState(t('awaitMatch'), t('awaitMatchHint'));
  return { node: h('div.stack.seat-waiting', heading, advice, remark, sounds, link), settle: draw, draw };
}
