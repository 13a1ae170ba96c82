import { FastForward } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { useData } from '../api/data.ts';
import { graphql } from '../generated/index.ts';
import { complain } from '../shell/notices.tsx';
import { useParam } from '../ui/address.ts';
import { Options } from '../ui/form.tsx';
import { languageName, PSEUDO_LOCALE } from '../ui/wording.ts';
import { Advance, nextTurnOf, nextWeekOf, positionAfter } from './advance.tsx';
import { usePlaying } from './context.ts';
import { loadPlayedWeek, type PlayedWeek } from './package.ts';
import { type Position, playPath } from './position.ts';
import { forgetAfter, savesBefore } from './saves.ts';

const PlayLocales = graphql(`query PlayLocales { locales }`);

const SOURCES: Record<PlayedWeek['source'], string> = {
  DRAFT: 'the draft',
  HELD: 'held for review',
  PUBLISHED: 'as published',
  REHEARSED: 'a rehearsal',
};

export function LocalePicker() {
  const { language, locales } = usePlaying().week.content;
  const [locale, setLocale] = useParam('locale');
  const shipped = [...new Set([...locales, PSEUDO_LOCALE])];
  const unshipped = [...new Set([...useData(PlayLocales).locales, locale])].filter(
    (each) => each && !shipped.includes(each),
  );
  return (
    <select aria-label="Language" value={locale} onChange={({ target }) => setLocale(target.value)}>
      <option value="">{languageName(language)}</option>
      <Options of={shipped.map((each) => [each, languageName(each)])} />
      {unshipped.length > 0 && (
        <optgroup label="Not in this package: publish it, or step to a rehearsed week" disabled>
          <Options of={unshipped.map((each) => [each, languageName(each)])} />
        </optgroup>
      )}
    </select>
  );
}

/** The weeks to go back to, and the chapters to skip to. */
function WeekMenu() {
  const { position, week, game } = usePlaying();
  const [, navigate] = useLocation();
  const [skipping, setSkipping] = useState<string>();
  const { seasonId, locale, winners } = position;
  const here = { seasonId, locale, winners, week: week.number };
  const stored = week.starts.map(({ number, source }) => ({ at: { seasonId, locale, week: number }, source }));
  const played = savesBefore(seasonId, week.number)
    .filter((save) => save.week > week.base.number)
    .map((save) => ({
      at: { seasonId, locale, week: save.week, winners: save.winners },
      source: 'REHEARSED' as const,
    }));
  const weeks = [
    ...stored.filter(({ at }) => at.week !== week.number || week.source === 'REHEARSED'),
    ...played,
    { at: here, source: week.source },
  ].sort((a, b) => a.at.week - b.at.week);

  const votes = game.content.openDecisions.flatMap(({ id }) => game.player.choices?.[id] ?? []);
  const ahead = new Map(
    (week.comingChapters ?? []).map(({ number, title, week: opens }): [string, [Position, string]] => {
      const at = { ...positionAfter(position, week, opens, votes), caughtUp: true };
      return [playPath(at), [at, `Chapter ${number}: ${title}`]];
    }),
  );
  async function go(path: string): Promise<void> {
    const [skipped] = ahead.get(path) ?? [];
    if (skipped) {
      setSkipping(path);
      await loadPlayedWeek(skipped).finally(() => setSkipping(undefined));
      game.leave();
      forgetAfter(seasonId, week.number);
    }
    navigate(path);
  }
  return (
    <>
      {skipping && <small role="status">Rehearsing the weeks between…</small>}
      <select
        aria-label="Week"
        aria-busy={skipping !== undefined}
        value={skipping ?? playPath(here)}
        onChange={({ target }) => go(target.value).catch(complain)}
      >
        <Options of={weeks.map(({ at, source }) => [playPath(at), `Week ${at.week}, ${SOURCES[source]}`])} />
        {ahead.size > 0 && (
          <optgroup label="Skip to">
            <Options of={[...ahead].map(([path, [, label]]) => [path, label])} />
          </optgroup>
        )}
      </select>
    </>
  );
}

export function Calendar() {
  const { week } = usePlaying();
  const [turn, next] = [nextTurnOf(week), nextWeekOf(week)];
  return (
    <>
      <WeekMenu />
      {next && next !== turn?.week && (
        <Advance to={next} shortcut="n">
          Next week
        </Advance>
      )}
      {turn && (
        <Advance to={turn.week} shortcut={next === turn.week ? 'n' : undefined}>
          <FastForward /> {turn.label}
        </Advance>
      )}
    </>
  );
}
