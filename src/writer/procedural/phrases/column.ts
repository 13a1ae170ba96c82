import { table } from '../grammar.ts';

/** The joins that make a week's happenings read as a column. */
export const COLUMN = {
  reveal: [
    'It is out at last, and there is no putting it back.',
    'What was whispered can now be printed.',
    'One piece of news has silenced all the rest.',
  ],
  chapter: table`
    A new chapter opens: “{title}”. {summary}
    The story of the week is “{title}”. {summary}
    They are already calling it “{title}”. {summary}
  `,
  open: [
    '[There is a fresh quarrel to follow|A new dispute has the neighbours at their windows|Fresh trouble, for those who had run out]. {summary}',
  ],
  worsen: [
    '[Those who hoped for calm must wait|Tempers have not improved|The peacemakers have had a poor week]. {summary}',
  ],
  improve: ['[There is some good news, for once|Sense has made a brief appearance|A thaw is reported]. {summary}'],
  end: [
    '[One long argument is over|The gossips have lost an old favourite|One matter, at least, is closed]. {summary}',
  ],
  elsewhere: [
    'That is not all. {summary}',
    'Nor were others idle. {summary}',
    'Then there is this. {summary}',
    '{summary}',
    'Other business went on. {summary}',
  ],
  newAim: table`
    {who} has [changed course|taken up a new cause], and now means to {plan}.
    Friends of {who} report a new ambition, the first step being to {plan}.
    {who}, to general surprise, has set out to {plan}.
  `,
  nextStep: table`
    {who} [presses on|is not giving up], and hopes next to {plan}.
    Anyone who can help {who} to {plan} will find a warm welcome.
    {who} is said to be trying to {plan}.
  `,
  newPlans: ['{who} has new plans, and is keeping busy with them.', '{who} has something new in hand.'],
  began: table`
    Hosts are advised that {a} will no longer sit near {b}.
    {a} has stopped greeting {b}, and wants it noticed.
    Whatever {b} said to {a}, it has not been taken well.
  `,
  ended: table`
    On a happier note, {a} has been seen nodding to {b}.
    {a} is speaking to {b} again, so far about the weather.
    The feud between {a} and {b} has cooled, to the regret of spectators.
  `,
  quiet: [
    'It has been a quiet week, and nobody trusts it.',
    'Little has happened, and it is being discussed at length.',
  ],
  earlier: ['The story so far has run through {titles}.'],
  latest: ['The latest chapter is “{title}”. {summary}'],
  known: ['This much is now common knowledge.', 'It is no longer a secret.'],
};
