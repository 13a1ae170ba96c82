import { useState } from 'react';
import { perform } from '../api/request.ts';
import type { CoverageFragment } from '../generated/graphql.ts';
import { graphql } from '../generated/index.ts';
import { useCan } from '../shell/standing.ts';
import { useParam } from '../ui/address.ts';
import { Act, Ask, Field, Problem, textOf } from '../ui/form.tsx';
import { JobProgress, useJob } from '../ui/job.tsx';
import { Panel, Table } from '../ui/page.tsx';
import { languageName, PSEUDO_LOCALE } from '../ui/wording.ts';
import { type Target, useCoverage, useModels } from './data.ts';

const ListLocales = graphql(`
  mutation ListLocales($seasonId: ID!, $locales: [ListedLocaleInput!]!) {
    result: changeSeasonSettings(seasonId: $seasonId, changes: { locales: $locales }) { __typename ...Problem }
  }
`);

const Translate = graphql(`
  mutation TranslateSeason($seasonId: ID!) { result: translateSeason(seasonId: $seasonId) { __typename ... on Job { id } ...Problem } }
`);

type Listing = CoverageFragment['listed'];

const NO_MODEL = 'No model translates here until WORLDFORGE_MODEL or WORLDFORGE_TRANSLATION_MODEL is set.';
const NO_JUDGE = 'No judge reads translations, so a secret is caught only by the terms that the canon lists.';

function ListingFields({ listed, hasModel }: { listed: Listing; hasModel: boolean }) {
  return (
    <>
      <label className="check">
        <input type="checkbox" name="listed" defaultChecked={listed !== null} />{' '}
        {hasModel ? 'Have the model translate what is missing, each week' : 'List it in the season'}
      </label>
      {!hasModel && <small>{NO_MODEL} Players get what people translate, and the source text for the rest.</small>}
      <label className="check">
        <input type="checkbox" name="passedOnly" defaultChecked={listed?.passedOnly} /> Ship only what people have
        passed
      </label>
      <Field label="Notes for the model" hint="The form of address, and how to put the terms of your world">
        <textarea name="notes" rows={3} maxLength={2000} defaultValue={listed?.notes} />
      </Field>
    </>
  );
}

function saveListing({ id: seasonId }: Target, coverage: readonly CoverageFragment[], locale: string, form: FormData) {
  const others = coverage.flatMap(({ listed }) => (listed && listed.locale !== locale ? listed : []));
  const own = { locale, passedOnly: form.has('passedOnly'), notes: textOf(form, 'notes') };
  return perform(ListLocales, { seasonId, locales: form.has('listed') ? [...others, own] : others });
}

function tagIn(form: FormData): string {
  try {
    return String(Intl.getCanonicalLocales(textOf(form, 'locale').replaceAll('_', '-')));
  } catch {
    throw new Error('Name the locale by its tag, such as de, pt-BR or zh-Hans.');
  }
}

/** Anyone who writes can begin on a locale by hand. Listing one is for an admin. */
export function StartLocale({ target }: { target: Target }) {
  const mayList = useCan()('OPERATE');
  const coverage = useCoverage(target);
  const hasModel = useModels().translationModel !== null;
  const [, choose] = useParam('locale');
  async function start(form: FormData): Promise<void> {
    const locale = tagIn(form);
    if (form.has('listed')) await saveListing(target, coverage, locale, form);
    choose(locale);
  }
  return (
    <Ask label="Add a locale" title="Add a locale" submit="Add" className="primary" action={start}>
      <Field label="Tag" hint={`Such as de, pt-BR or zh-Hans. ${PSEUDO_LOCALE} is the pseudo-locale.`}>
        <input name="locale" required pattern="\s*[A-Za-z]{2,3}([_\-]\w{2,4}){0,2}\s*" />
      </Field>
      {mayList && <ListingFields listed={{ locale: '', passedOnly: false, notes: '' }} hasModel={hasModel} />}
    </Ask>
  );
}

function Progress({ id }: { id: string }) {
  const job = useJob(id);
  return job?.finishedAt ? <Problem error={job.failure} /> : <JobProgress job={job} title="Translating" />;
}

function Bar({ current, machine, total }: CoverageFragment) {
  return (
    <svg className="coverage" viewBox={`0 0 ${total} 1`} preserveAspectRatio="none" aria-hidden="true">
      <rect className="machine" width={current + machine} height={1} />
      <rect className="passed" width={current} height={1} />
    </svg>
  );
}

interface Props {
  target: Target;
  coverage: readonly CoverageFragment[];
  chosen: string | undefined;
  onChoose(locale: string): void;
}

export function Locales({ target, coverage, chosen, onChoose }: Props) {
  const can = useCan();
  const [jobId, setJobId] = useState<string>();
  const translate = async () => setJobId((await perform(Translate, { seasonId: target.id })).id);
  const { translationModel, judgeModel } = useModels();
  const hasModel = translationModel !== null;
  const mayTranslate =
    hasModel && can('WRITE') && coverage.some(({ listed, locale }) => listed && locale !== PSEUDO_LOCALE);
  return (
    <Panel
      title="Coverage"
      note={[hasModel ? '' : NO_MODEL, judgeModel ? '' : NO_JUDGE].join(' ').trim()}
      actions={mayTranslate && <Act action={translate}>Translate what is missing</Act>}
    >
      {jobId && <Progress id={jobId} />}
      <Table columns={['Locale', 'In the next package', 'Passed', 'Machine', 'Stale', 'Missing', 'To come', 'Ships']}>
        {coverage.map((row) => {
          const { locale, listed } = row;
          const ships =
            listed && !listed.passedOnly && (hasModel || row.machine > 0) ? 'Passed and machine' : 'Passed only';
          return (
            <tr key={locale}>
              <td>
                <button
                  type="button"
                  className="small"
                  aria-pressed={locale === chosen}
                  onClick={() => onChoose(locale)}
                >
                  {languageName(locale)} · {locale}
                </button>
              </td>
              <td>
                <Bar {...row} /> {Math.floor((100 * row.shipping) / row.total)}%
              </td>
              <td>{row.current}</td>
              <td>{row.machine}</td>
              <td>{row.stale}</td>
              <td>{row.missing}</td>
              <td>
                {row.comingCurrent} of {row.coming}
              </td>
              <td>
                {can('OPERATE') ? (
                  <Ask
                    label={ships}
                    className="quiet"
                    title={languageName(locale)}
                    submit="Save"
                    action={(form) => saveListing(target, coverage, locale, form)}
                  >
                    <ListingFields listed={listed} hasModel={hasModel} />
                  </Ask>
                ) : (
                  ships
                )}
              </td>
            </tr>
          );
        })}
      </Table>
    </Panel>
  );
}
