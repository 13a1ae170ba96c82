import { continueConversation, currentNode, leaveConversation, pickOption } from 'worldforge/client';
import { button, byId, element } from './elements.js';
import { events, player } from './save.js';

/** Shows where the save is in a conversation, so a reload or an update comes back to it. `step` makes a button's handler. */
export function showTalk(content, step) {
  const dialog = byId('talk');
  const node = currentNode(content, player);
  if (!node) return dialog.close();

  // A closed option's words may give away what the player has yet to find out.
  const replies = node.options
    .filter(({ open }) => open)
    .map(({ id, text }) =>
      button(
        text,
        step(() => pickOption(content, player, id, events)),
      ),
    );
  const onward = button(
    node.next === null ? 'End' : 'Continue',
    step(() => continueConversation(content, player)),
  );
  byId('speaker').textContent = content.npc(node.speakerId)?.name ?? '';
  byId('said').textContent = node.text;
  byId('replies').replaceChildren(...(replies.length > 0 ? replies : [onward]).map((reply) => element('li', reply)));
  dialog.oncancel = step(() => leaveConversation(player));
  byId('leave').onclick = dialog.oncancel;
  if (!dialog.open) dialog.showModal();
  dialog.querySelector('button:enabled').focus();
}
