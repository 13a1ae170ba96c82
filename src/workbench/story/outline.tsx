import { useBible, useMayEdit } from '../review/bible.ts';
import { edit } from '../review/edit.ts';
import { placeOf } from '../review/unsaved.tsx';
import { useParam } from '../ui/address.ts';
import { Ask, Field, textOf } from '../ui/form.tsx';
import { Empty } from '../ui/page.tsx';
import { NewChapter } from './chapter-form.tsx';
import { ChapterPane } from './chapter-pane.tsx';
import { OutlineGraph } from './outline-graph.tsx';
import { chapterWith } from './plot.ts';
import { useOpenTallies } from './tally.tsx';

function Question() {
  const { outline, world, editing, target } = useBible();
  const { question, answer } = outline;
  const mayEdit = useMayEdit();
  if (!question && !mayEdit) return null;
  return (
    <div className="card panel-head">
      <div>
        <p className="eyebrow">The season asks</p>
        {question ? <h2>{question}</h2> : <p className="muted">It has no question yet.</p>}
        {answer && (
          <p className="prose answer">
            <span className="tag secret">The answer, kept from players</span> {answer}
          </p>
        )}
      </div>
      {mayEdit && (
        <Ask
          className="quiet"
          label="Edit question"
          title="The question and its answer"
          place={placeOf(target, 'question', world.story.identity)}
          submit="Save"
          action={(form) =>
            edit(editing, world.story, { question: textOf(form, 'question'), answer: textOf(form, 'answer') })
          }
        >
          <Field label="What the season asks">
            <textarea name="question" className="prose" rows={2} defaultValue={question} />
          </Field>
          <Field label="What its last chapters answer" hint="It may tell a secret. No package has it.">
            <textarea name="answer" className="prose" rows={4} defaultValue={answer ?? ''} />
          </Field>
        </Ask>
      )}
    </div>
  );
}

/** The main plot as a graph, beside the chosen chapter. */
export function Outline() {
  const { world, outline } = useBible();
  const [item, setItem] = useParam('item');
  // A held week may have settled what players can still vote on.
  const tallies = useOpenTallies().filter(({ decisionId }) =>
    world.decisions.some(({ identity, state }) => identity === decisionId && state === 'OPEN'),
  );
  const present = world.chapters.findLast(({ opensInWeek }) => opensInWeek <= world.story.week) ?? world.chapters[0];
  const chapter = chapterWith(world, item) ?? present;
  return (
    <>
      <Question />
      {outline.faults?.map(({ message }) => (
        <p key={message} className="callout bad">
          {message}.
        </p>
      ))}
      {chapter ? (
        <div className="reading-pane outline">
          <div className="stack">
            <OutlineGraph chapter={chapter} item={item} tallies={tallies} onSelect={setItem} />
            <div className="row centred">
              <NewChapter />
            </div>
          </div>
          <ChapterPane chapter={chapter} item={item} tallies={tallies} />
        </div>
      ) : (
        <>
          <Empty title="This season has no chapters">Its subplots and feuds are in the timeline.</Empty>
          <div className="row centred">
            <NewChapter />
          </div>
        </>
      )}
    </>
  );
}
