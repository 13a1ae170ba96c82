import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Link } from 'wouter';
import { perform } from '../api/request.ts';
import type { StringRowFragment } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { useCan } from '../shell/standing.ts';
import { keepUnsent, useUnsent } from '../shell/unsent.ts';
import { Act, Form, textOf } from '../ui/form.tsx';
import { Tag, type Tone } from '../ui/page.tsx';
import { PSEUDO_LOCALE } from '../ui/wording.ts';

const EditTranslations = graphql(`
  mutation EditTranslations($seasonId: ID!, $locale: String!, $translations: [TranslationInput!]!) {
    result: editTranslations(seasonId: $seasonId, locale: $locale, translations: $translations) {
      __typename ... on TranslationImport { problems { message } } ...Problem
    }
  }
`);

const PassTranslations = graphql(`
  mutation PassTranslations($seasonId: ID!, $locale: String!, $translations: [TranslationInput!]!) {
    result: passTranslations(seasonId: $seasonId, locale: $locale, translations: $translations) {
      __typename ... on TranslationImport { problems { message } } ...Problem
    }
  }
`);

export interface Place {
  seasonId: string;
  locale: string;
}

function refuseProblems({ problems: [first, ...more] }: { problems: readonly { message: string }[] }): void {
  if (first) throw new Error(`${first.message}${more.length > 0 ? ` (And ${more.length} more.)` : ''}`);
}

/** Passes the model's translations as they are on screen. */
export async function pass(place: Place, rows: readonly StringRowFragment[]): Promise<void> {
  const translations = rows.map(({ lineId, translation }) => ({ lineId, text: translation ?? '' }));
  refuseProblems(await perform(PassTranslations, { ...place, translations }));
}

const STATUSES: Record<StringRowFragment['status'], [label: string, tone?: Tone]> = {
  MISSING: ['Missing', 'bad'],
  STALE: ['Stale', 'warn'],
  MACHINE: ['Machine'],
  CURRENT: ['Passed', 'good'],
};

interface Props extends Place {
  row: StringRowFragment;
  /** Whether it is the row that is being typed in. Another stays open while it has something unsaved. */
  isCurrent: boolean;
  onOpen(): void;
  onNext(): void;
  onClose(): void;
}

export function StringRow({ row, isCurrent, onOpen, onNext, onClose, ...place }: Props) {
  const can = useCan();
  const { lineId, source, status, translation, proposed } = row;
  const { locale } = place;
  const formName = `translation ${locale} ${lineId}`;
  const [sent, setSent] = useState<'waiting' | 'refused'>();
  const isEditing = useUnsent(formName) !== undefined || isCurrent || sent !== undefined;
  const isReal = locale !== PSEUDO_LOCALE;
  const [label, tone] = STATUSES[status];
  const box = useRef<HTMLTextAreaElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!isCurrent) return;
    box.current?.focus();
    box.current?.form?.scrollIntoView({ block: 'nearest' });
  }, [isCurrent]);

  function close(): void {
    const hadFocus = box.current?.form?.contains(document.activeElement);
    flushSync(() => {
      keepUnsent(formName, undefined);
      setSent(undefined);
      onClose();
    });
    if (hadFocus) opener.current?.focus();
  }
  // The next row opens at once, since a judge takes seconds. A refusal keeps this one open, with its cause.
  async function save(form: FormData): Promise<void> {
    setSent('waiting');
    onNext();
    try {
      refuseProblems(
        await perform(EditTranslations, { ...place, translations: [{ lineId, text: textOf(form, 'text') }] }),
      );
    } catch (error) {
      setSent('refused');
      throw error;
    }
  }
  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') close();
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    // A key that is held down would pass row after row unread.
    if (event.repeat) return;
    const { value, form } = event.currentTarget;
    const saved = proposed ?? (status === 'CURRENT' ? translation : '');
    if (value.trim() && value !== saved) form?.requestSubmit();
    else {
      close();
      onNext();
    }
  }
  return (
    <li className="string">
      <div className="stack tight">
        <p className="prose" dir="auto">
          {row.speaker && <strong>{row.speaker} </strong>}
          {source}
        </p>
        <small>{row.context}</small>
      </div>
      <div className="stack tight">
        {isEditing ? (
          <Form
            submit={can('REVIEW') ? 'Save' : 'Propose'}
            title={`${locale}: ${source}`}
            place={formName}
            action={save}
            onDone={close}
            onCancel={close}
          >
            <textarea
              ref={box}
              name="text"
              aria-label="Translation"
              lang={locale}
              dir="auto"
              rows={Math.min(10, Math.ceil(source.length / 55) + 1)}
              required
              readOnly={sent === 'waiting'}
              onFocus={onOpen}
              onKeyDown={onKeyDown}
              defaultValue={proposed ?? translation ?? ''}
            />
            <small>
              At most {row.maxLength} characters. Enter saves and opens the next, or skips an empty row. Esc cancels.
              {source.includes('\n') && ' Shift+Enter breaks the line.'}
            </small>
          </Form>
        ) : (
          translation && (
            <p className={status === 'STALE' ? 'prose muted' : 'prose'} lang={locale} dir="auto">
              {translation}
            </p>
          )
        )}
        {row.earlierSource && row.earlierSource !== source && <small>Translated from: {row.earlierSource}</small>}
        {proposed && !isEditing && (
          <small>
            Proposed, and <Link href={`/seasons/${place.seasonId}/changes`}>waiting to be passed</Link>:{' '}
            <bdi lang={locale}>{proposed}</bdi>
          </small>
        )}
        {row.problem && <small className="callout bad">Refused: {row.problem}</small>}
        <div className="row">
          {isReal && <Tag tone={tone}>{label}</Tag>}
          {row.week !== null && <Tag>From week {row.week}</Tag>}
          {row.secret && <Tag tone="secret">May tell a secret</Tag>}
          <small>{[row.model, row.translatedBy].filter(Boolean).join(', passed by ')}</small>
          {isReal && !isEditing && can('WRITE') && (
            <button type="button" className="quiet" ref={opener} onClick={onOpen}>
              {translation ? 'Edit' : 'Translate'}
            </button>
          )}
          {status === 'MACHINE' && !isEditing && can('REVIEW') && (
            <Act className="quiet" action={() => pass(place, [row])}>
              Pass
            </Act>
          )}
        </div>
      </div>
    </li>
  );
}
