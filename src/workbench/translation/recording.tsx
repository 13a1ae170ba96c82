import { request } from '../api/request.ts';
import { graphql } from '../generated/index.ts';
import { announce } from '../shell/notices.tsx';
import { Ask, Field, Options, textOf } from '../ui/form.tsx';
import { count } from '../ui/wording.ts';
import type { Target } from './data.ts';
import { download } from './files.tsx';

graphql(`
  fragment RecordingFile on World {
    recordingScript(since: $since, onlyChanges: $onlyChanges, ahead: $ahead, secrets: $secrets) {
      withheld xlsx @include(if: $workbook) html(by: $by) @skip(if: $workbook)
    }
  }
`);

const ExportRecording = graphql(`
  query ExportRecording(
    $id: ID!, $held: Boolean!, $workbook: Boolean!, $by: ScriptOrder!, $since: Int, $onlyChanges: Boolean, $ahead: Boolean, $secrets: Boolean
  ) {
    season(id: $id) { ...RecordingFile @skip(if: $held) heldWeek @include(if: $held) { ...RecordingFile } }
  }
`);

const FILES = [
  ['script.xlsx', 'A workbook, by character and in reading order'],
  ['by-character.html', 'A page to print, by character'],
  ['by-scene.html', 'A page to print, in reading order'],
] as const;

export function RecordingExport({ target }: { target: Target }) {
  async function save(form: FormData): Promise<void> {
    const [name, since] = [textOf(form, 'file'), textOf(form, 'since')];
    const { season } = await request(ExportRecording, {
      ...target,
      workbook: name.endsWith('.xlsx'),
      by: name === 'by-scene.html' ? 'SCENE' : 'CHARACTER',
      since: since ? Number(since) : null,
      onlyChanges: form.has('onlyChanges'),
      ahead: form.has('ahead'),
      secrets: form.has('secrets'),
    });
    const script =
      season?.heldWeek?.recordingScript ?? (season && 'recordingScript' in season && season.recordingScript);
    if (!script) throw new Error('That week is no longer held: choose the live season.');
    download(name, script.html ?? Uint8Array.from(atob(script.xlsx ?? ''), (byte) => byte.charCodeAt(0)));
    if (script.withheld > 0)
      announce(`The script leaves out ${count(script.withheld, 'line')} that may tell a secret.`);
  }
  return (
    <Ask label="Recording script" title="Export a script for actors" submit="Download" action={save}>
      <Field label="File">
        <select name="file">
          <Options of={FILES} />
        </select>
      </Field>
      <Field label="Mark what is new or changed since version">
        <input type="number" name="since" min={1} />
      </Field>
      <label className="check">
        <input type="checkbox" name="onlyChanges" /> Only what is new or changed
      </label>
      <label className="check">
        <input type="checkbox" name="ahead" /> Also the chapters and outcomes that are still to come
      </label>
      <label className="check">
        <input type="checkbox" name="secrets" /> Also the lines that may tell a secret which players do not know yet
      </label>
    </Ask>
  );
}
