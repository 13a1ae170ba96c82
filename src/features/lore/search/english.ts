const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

/** Grammar alone. General stop lists also drop verbs such as "take" and "make", which in a story are what happened. */
export const FUNCTION_WORDS = wordsOf(`
  a about after all also am an and any are as at be because been before being both but by can could did do does doing
  each for from had has have having he her here hers herself him himself his how i if in into is it its itself me might
  must my myself nor not of on onto or our ours shall she should so some such than that the their theirs them themselves
  then there these they this those to too upon us very was we were what when where whether which while who whom whose
  why will with would you your yours yourself d ll m re t ve`);

/** Each word, then the forms of it that no stemmer can reach. A form that is as often another word is left out. */
const FORMS = `
  arise/arose/arisen awake/awoke/awoken bear/borne beat/beaten become/became befall/befell/befallen begin/began/begun
  behold/beheld bend/bent bid/bade bind/bound bite/bitten bleed/bled blow/blew/blown break/broke/broken breed/bred
  bring/brought build/built burn/burnt buy/bought catch/caught choose/chose/chosen cling/clung come/came creep/crept
  deal/dealt dig/dug draw/drew/drawn dream/dreamt drink/drank/drunk drive/drove/driven dwell/dwelt eat/ate/eaten
  fall/fell/fallen feed/fed feel/felt fight/fought find/found flee/fled fling/flung fly/flew/flown
  forbid/forbade/forbidden foretell/foretold forget/forgot/forgotten forgive/forgave/forgiven forsake/forsook/forsaken
  freeze/froze/frozen get/got/gotten give/gave/given go/goes/went/gone grow/grew/grown hang/hung hear/heard
  hide/hid/hidden hold/held keep/kept kneel/knelt know/knew/known lay/laid lead/led leap/leapt learn/learnt leave/left
  lend/lent light/lit lose/lost make/made mean/meant meet/met overcome/overcame overthrow/overthrew/overthrown pay/paid
  rebuild/rebuilt ride/rode/ridden ring/rang/rung rise/risen run/ran say/said see/saw/seen seek/sought sell/sold
  send/sent shake/shook/shaken shine/shone shoot/shot show/shown sing/sang/sung sink/sank/sunk sit/sat slay/slew/slain
  sleep/slept slide/slid speak/spoke/spoken/spake spend/spent spin/spun spring/sprang/sprung stand/stood
  steal/stole/stolen stick/stuck sting/stung strike/struck swear/swore/sworn sweep/swept swim/swam swing/swung
  take/took/taken teach/taught tear/tore/torn tell/told think/thought throw/threw/thrown tread/trod
  understand/understood wake/woke/woken wear/wore/worn weave/wove/woven weep/wept win/won withdraw/withdrew/withdrawn
  write/wrote/written
  child/children dwarf/dwarves elf/elves foot/feet goose/geese knife/knives loaf/loaves man/men mouse/mice ox/oxen
  thief/thieves tooth/teeth wife/wives wolf/wolves woman/women`;

/** "Who stole the bell?" should find "to steal the bell", and "elves" should find "elf". */
export const IRREGULAR: ReadonlyMap<string, string> = new Map(
  wordsOf(FORMS).flatMap((group) => {
    const [word = '', ...forms] = group.split('/');
    return forms.map((form) => [form, word] as const);
  }),
);
