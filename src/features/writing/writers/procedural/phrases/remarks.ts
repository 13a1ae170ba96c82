import type { Cue } from '../../../../../domain/conversations/layouts.ts';
import { type Grammar, type Table, table } from '../grammar.ts';

export interface Phrases {
  readonly said: Table;
  /** Names nothing, and fits the shortest line that a game may have. */
  readonly bare: Table;
}

/** The slots that only some conversations fill. */
export const NO_BUSINESS: Grammar = Object.fromEntries(
  'steps deeds prize reward news fact question title chosen winner other goal'.split(' ').map((slot) => [slot, null]),
);

/**
 * Nothing tells this writer who wants which option of a decision. So a plea only lays its option out, and nobody claims
 * a side in the vote or its aftermath.
 */
export const REMARKS: Record<Cue, Phrases> = {
  pitch: {
    said: table`
      {hello} You will have heard what they are saying: “{news}” I can't leave it there.
      {hello} This is how it is being told: “{news}” And I am short of a pair of hands.
      “{news}” That is the short of it, {address}, and the long of it is worse.
    `,
    bare: ['I have a difficulty, and you have the look of someone with time.'],
  },
  askWhy: {
    said: table`
      Why does it matter [so much |]to you?
      What do you stand to lose?
      Why not let it lie?
    `,
    bare: ['Why does it matter?'],
  },
  askWhat: {
    said: table`
      What do you need?
      Where do I come in?
      Skip to the part where I'm useful.
    `,
    bare: ['What do you need?'],
  },
  stakes: {
    said: table`
      Because I have to go on living {at} afterwards, and people here forget nothing.
      Leave it, and [by next week|{soon}] it will be settled by whoever shouts loudest. That is seldom me.
      My name is in it now. I have had that name a long time, and I can't afford another.
      I told my {kin} that I would see it through. I would sooner face anyone than admit that I had not.
    `,
    bare: ['Because nobody else will see to it.'],
  },
  errand: {
    said: table`
      [I need someone to|I want you to|I'll pay you to] {steps}. [Will you?|What do you say?|Can I count on you?]
      [Here's the job|It's simple enough|One errand, {address}]: {steps}. [I'd go myself, but I'm known there.|You'll be paid.|Be quiet about it, or at least quick.]
    `,
    bare: ['I have written down what needs doing. Will you do it?'],
  },
  accept: {
    said: table`
      I'll do it.
      Leave it with me.
      Consider it done.
      You can count on me.
    `,
    bare: ["I'll do it."],
  },
  bargain: {
    said: table`
      I'll do it, and you'll owe me a favour.
      Agreed, for a favour on top of the pay.
      Very well. But you'll owe me.
    `,
    bare: ["I'll do it, for a favour."],
  },
  decline: {
    said: table`
      Not now.
      I have troubles of my own.
      Ask me again later.
    `,
    bare: ['Not now.'],
  },
  sendOff: {
    said: table`
      Good. [Come straight back|Tell nobody who sent you|Don't stop for anyone friendly]. {bye}
      Thank you. A great deal hangs on {prize}.
      That is the first good news I've had for {days}. {bye}
    `,
    bare: ["Good. Come back when it's done."],
  },
  grumble: {
    said: table`
      A favour. [Very well|So be it], but a small one, and I choose the day.
      You bargain like my {kin}. One favour, when it's done.
      I should have asked someone poorer. [Done|Agreed].
    `,
    bare: ["One favour, then, when it's done."],
  },
  expect: {
    said: table`
      {hello} You're back, and in one piece. [Well?|How did it go?|Tell me.]
      I've been watching the [road|door] since you left. [Any news|What news] of {prize}?
      There you are. I can't tell from your face, so you had better say it.
    `,
    bare: ["You're back. How did it go?"],
  },
  report: {
    said: table`
      It's done. I {deeds}.
      I {deeds}, as you asked.
    `,
    bare: ["It's done."],
  },
  claim: {
    said: table`
      It's done. Now, about that favour.
      Done, and I believe you owe me something.
    `,
    bare: ["It's done. You owe me a favour."],
  },
  repay: {
    said: table`
      I hoped you had forgotten. There will be {food} for you whenever you're {at}, and no questions.
      So I do. Anyone who speaks ill of you {at} will have me to deal with.
      A promise is a promise. Take my {trinket}, and don't say where you got it.
    `,
    bare: ['So I do, and I pay what I owe.'],
  },
  thanks: {
    said: table`
      Thank you; I [shan't|won't] forget it. Here is what we said. {reward}
      [My thanks|Bless you], {address}. {somebody} bet me you wouldn't. Here's your pay.
      I'm [grateful|obliged], and I don't say that often. Take what I promised.
    `,
    bare: ['Thank you. Here is what I promised.'],
  },
  upshot: {
    said: table`
      It isn't the end of the matter, mind. But I know more than I did, and somebody won't like that.
      Now I have to decide what to do about it. That was easier while I was still waiting for you.
      Keep your ears open. People who were polite to me last week have started crossing the road.
    `,
    bare: ["It isn't over, but it is a start."],
  },
  wary: {
    said: table`
      {hello} I know who sent you, and I'm not sure that I know anything.
      People keep asking me things lately. It never ends well for me.
      If this is about {prize}, keep your voice down.
    `,
    bare: ['I may know something. Why should I tell you?'],
  },
  coax: {
    said: table`
      It would mean a great deal. Please.
      Nobody will hear that it came from you.
      I only want to put things right.
    `,
    bare: ['Please, I need your help.'],
  },
  press: {
    said: table`
      Tell me, or I'll ask again more loudly.
      I can stand here all day.
      Others are asking, and they're less polite.
    `,
    bare: ['Tell me what you know.'],
  },
  leave: {
    said: table`
      Another time.
      I'll leave you to it.
      I must be going.
    `,
    bare: ['Another time.'],
  },
  yield: {
    said: table`
      Well, you did ask nicely. It makes a change.
      All right, {address}. Come closer.
      I suppose it has been weighing on me.
    `,
    bare: ['All right, then.'],
  },
  bristle: {
    said: table`
      There's no call for that. I'll tell you, and then you'll go.
      I'll remember those manners.
      Lower your voice! Very well.
    `,
    bare: ["There's no call for that."],
  },
  tell: {
    said: table`
      {confide} “{fact}”
      This is all I have: “{fact}” Make of it what you can.
      “{fact}” You didn't hear it from me.
    `,
    bare: ['There, I have written it down for you.'],
  },
  dilemma: {
    said: table`
      {hello} It has come to a choice, and everyone is to have a say. {question}
      We have argued for {days} and got nowhere, so now we are asking everyone. {question}
    `,
    bare: ['There is a choice to make, and you have a say in it.'],
  },
  plea: {
    said: table`
      Some say: “{option}”. [They think it will cost least in the end.|To them, anything else only puts off the reckoning.|They have to live here afterwards, and that they could live with.]
      “{option}”. [That is one answer, and nobody comes to it lightly.|That is one way, and it has its backers.|If you lean that way, ask yourself who gains by it.]
    `,
    bare: ['That is one way, and there are others.'],
  },
  turn: {
    said: table`
      Those are the choices. Which is it to be?
      So, {address}. Where do you stand?
      Your voice counts as much as anyone's. What do you say?
    `,
    bare: ['Where do you stand?'],
  },
  choose: {
    said: table`
      {option}.
    `,
    bare: ['I am for that.'],
  },
  finding: {
    said: table`
      I saw “{title}” through. Does that change anything?
    `,
    bare: ['I ran that errand. Does it change anything?'],
  },
  askCost: {
    said: table`
      What will it cost, either way?
      Who gets hurt?
    `,
    bare: ['What will it cost?'],
  },
  undecided: {
    said: table`
      I need to think.
      I'm not ready to say.
    `,
    bare: ['I need to think.'],
  },
  react: {
    said: table`
      So that's your answer. It's one voice, and there are many still to count, but I'll remember whose it was.
      If you mean it, go and tell [the others|anyone who will listen], because it isn't settled yet.
      That's plainly said. We shall see whether the rest agree.
    `,
    bare: ['Now we wait for the rest.'],
  },
  weigh: {
    said: table`
      It means that you have seen more than most who will vote. It doesn't make the choice for you.
      It tells us where we stand. It doesn't tell us what to do, I'm sorry to say.
    `,
    bare: ['It helps, but it settles nothing.'],
  },
  cost: {
    said: table`
      Whichever way it goes, somebody won't be speaking to somebody. And there is no taking it back.
      More than either side admits. Whoever loses will still be living next door.
    `,
    bare: ['More than either side admits.'],
  },
  recall: {
    said: table`
      You spoke for “{chosen}”, and so it went. You'll have heard what came of it: “{news}”
      “{chosen}”, you said, and most agreed. I haven't forgotten.
    `,
    bare: ["You had your way in the vote. I haven't forgotten."],
  },
  recallAlly: {
    said: table`
      You were for “{chosen}”, and it was carried. And now this: “{news}”
      “{chosen}”. You said it when it was far from certain, and your side won. I haven't forgotten.
    `,
    bare: ['You spoke up, and your side won.'],
  },
  standBy: {
    said: table`
      I'd choose the same again.
      I stand by it.
    `,
    bare: ['I stand by it.'],
  },
  regret: {
    said: table`
      I'm no longer sure I was right.
      I wonder if I chose badly.
    `,
    bare: ["I'm no longer sure."],
  },
  resolve: {
    said: table`
      Say it as firmly when the bill comes in.
      Then you have it to answer for. At least you don't hide from that.
    `,
    bare: ['Then we must make it work.'],
  },
  console: {
    said: table`
      Nor is anyone, at night. It's done now, and we must make it come right.
      That does you credit. The ones who are sure worry me more.
    `,
    bare: ["It's done now, sure or not."],
  },
  account: {
    said: table`
      {hello} You'll have heard how they are telling it: “{news}” It felt less tidy at the time.
      “{news}” That is what is going round, and for once it's true.
      {hello} If you've come about {other}, yes, it happened. “{news}”
    `,
    bare: ['It has been quite a week, as you may have heard.'],
  },
  probe: {
    said: table`
      How are you taking it?
      What will you do now?
      And what didn't they tell me?
    `,
    bare: ['What now?'],
  },
  feeling: {
    said: table`
      {state} All I can do now is {goal}.
      I keep going over it. But I mean to {goal}, and that hasn't changed.
      {state} {sequel}
    `,
    bare: ['I hardly know yet. Ask me when I have slept.'],
  },
  side: {
    said: table`
      I'm on your side in this.
      I'd have done the same.
      You deserve better than this.
    `,
    bare: ["I'm on your side."],
  },
  doubt: {
    said: table`
      Are you sure you're in the right?
      I wonder how {other} would tell it.
      There are two sides to that.
    `,
    bare: ["Are you sure you're in the right?"],
  },
  remind: {
    said: table`
      I stood by you before, and I still do.
      You had my word last time. You have it again.
    `,
    bare: ['I stood by you before.'],
  },
  warm: {
    said: table`
      That's good to hear, {address}. Not many have said so.
      Thank you. I'll hold you to that.
      Then that makes two of us. I won't forget it.
    `,
    bare: ["Thank you. I won't forget it."],
  },
  stung: {
    said: table`
      Then go and ask {other}, and see if you get a straighter answer.
      You weren't there, {address}. It's easy to be fair from a distance.
      I have asked myself the same. I didn't care for it then, either.
    `,
    bare: ["You weren't there."],
  },
  confide: {
    said: table`
      So you did. Then I'll tell you what I tell nobody: I'm making it up as I go.
      I remember. Between us, I nearly gave it all up last week. I'm glad now that I didn't.
    `,
    bare: ['So you did. It has kept me going.'],
  },
};

/** Someone whom a decision's question names reports it as what others ask. */
export const OWN_DILEMMA: Phrases = {
  said: table`
    {hello} You'll have heard what people are asking: “{question}” Everyone is to have a say.
    People have talked of little else for {days}, and now it has come to a vote. They put it like this: “{question}”
    I didn't choose the words, but this is what everyone is being asked: “{question}”
  `,
  bare: REMARKS.dilemma.bare,
};

export const AFTER_A_LOST_VOTE: Partial<Record<Cue, Phrases>> = {
  recall: {
    said: table`
      You spoke for “{chosen}”, didn't you? It went the other way: “{news}”
      “{chosen}”, you said. Most said “{winner}”, and here we are.
    `,
    bare: ["The vote went against you. I haven't forgotten your voice."],
  },
  recallAlly: {
    said: table`
      You were for “{chosen}”, and it lost. Now look: “{news}”
      Most said “{winner}”. You didn't, and I haven't forgotten it.
    `,
    bare: ['You spoke up, though your side lost.'],
  },
  resolve: {
    said: table`
      You have every right to. Being outvoted isn't the same as being wrong.
      Hold on to that. There will be other days, and other votes.
    `,
    bare: ["Being outvoted isn't being wrong."],
  },
  console: {
    said: table`
      Perhaps they saw something that you missed. I hope so, for all our sakes.
      We'll never know now. That is the one comfort of being outvoted.
    `,
    bare: ["We'll never know now."],
  },
};
