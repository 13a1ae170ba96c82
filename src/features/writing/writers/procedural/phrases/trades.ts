import { type Table, table } from '../grammar.ts';

/** The four kinds of matter are plain singular nouns with no choices in them, so that an aim can be read back. */
interface Trade {
  readonly cue: RegExp;
  /** The game's archetypes that suit it. */
  readonly looks: RegExp;
  readonly roles: Table;
  readonly right: Table;
  readonly keepsake: Table;
  readonly work: Table;
  readonly wrong: Table;
  readonly shopTalk: Table;
}

const the = (nouns: string): Table => nouns.split(', ').map((noun) => `the ${noun}`);

export const ANY_TRADE: Trade = {
  cue: /./,
  looks: /common|villager|citizen|civilian|worker|peasant/i,
  roles: ['[porter|messenger|caretaker]'],
  right: the('corner pitch, family plot, attic lease, water right, grazing right, vacant post, right of way'),
  keepsake: the('family clock, wedding cup, painted chest, silver thimble, amber brooch, carved cradle, old portrait'),
  work: the('new roof, garden wall, family history, footbridge, deep well, memorial bench, winter store'),
  wrong: the(
    'woodshed fire, emptied burial fund, midnight eviction, missing pay chest, broken sluice, false summons, lost dowry',
  ),
  shopTalk: ['People only notice my work when I [stop|am ill].', 'I was paid in {food} again {lately}.'],
};

export const TRADES: readonly Trade[] = [
  {
    cue: /smuggl|thief|assassin|crimin|\bfence|\bspy|rogue|forger|gambler|pirate|bandit|salvag|picker|informer/i,
    looks: /rogue|thief|outlaw|bandit|smuggl/i,
    roles: ['[smuggler|informer|gambler|forger]'],
    right: the('night route, back-room table, cellar lease, lookout pitch'),
    keepsake: the('black notebook, ivory lockpick, lucky coin, false-bottomed trunk'),
    work: the('back tunnel, perfect alibi, safe house, second set of books'),
    wrong: the('tip-off, botched handover, short payout, midnight raid'),
    shopTalk: table`
      Officially, I was [at home|at prayers|with my {kin}] {lately}.
      Somebody picked my pocket {spot}, and did it [badly|all wrong].
      Honest people are [ruining|undercutting] my line of work.
      A client asked me for a receipt {lately}.
    `,
  },
  {
    cue: /ferry|pilot|boat|barge|sailor|fish|\bnet\b|\beel|harbou?r|dock|\bship|diver/i,
    looks: /sailor|fisher|common/i,
    roles: ['[carter|carrier|porter]'],
    right: the('ferry licence, deep mooring, night crossing, landing right'),
    keepsake: the('brass compass, old logbook, pilot lamp, carved tiller'),
    work: the('new hull, channel chart, landing stage, winter boathouse'),
    wrong: the('cut mooring, lost cargo, false beacon, sunken skiff'),
    shopTalk: table`
      I haven't had dry [boots|socks|cuffs] in {years}.
      Everyone's an expert on boats [from|until they leave] the bank.
      I bailed for [two|three] hours {lately} and finished about level.
      The water took another {trinket} off me {lately}.
    `,
  },
  {
    cue: /priest|prophet|monk|\bnun\b|cleric|shrine|novice|almoner|omen|oracle|bell|hermit|grave|acolyte|abb|sexton/i,
    looks: /priest|cleric|monk|holy/i,
    roles: ['[priest|omen reader|almoner|wandering preacher]'],
    right: the('dawn pulpit, keeping of the shrine, festival blessing, alms round'),
    keepsake: the('prayer bell, bronze censer, book of vigils, pilgrim staff'),
    work: the('wayside shrine, book of omens, new hymnal, pilgrim hostel'),
    wrong: the('false prophecy, emptied alms box, forged relic, broken vigil'),
    shopTalk: table`
      I was asked to bless {beast.a} {lately}. It bit me.
      People want [comfort|miracles], and they want change from a penny.
      {few} came to prayers {lately}, counting the {beast}.
      I have put a question to {god} daily for {years}.
    `,
  },
  {
    cue: /guard|captain|soldier|sergeant|sentry|watch|knight|mercenar|warden|gaoler|lookout|command|constable|bailiff/i,
    looks: /guard|soldier|knight|warrior|fighter/i,
    roles: ['[gate guard|watch sergeant|bailiff|bodyguard]'],
    right: the('gate command, night patrol, escort contract, armoury post'),
    keepsake: the('company banner, dented helmet, duty book, parade sword'),
    work: the('signal tower, new drill book, north palisade, muster roll'),
    wrong: the('unbarred gate, escaped prisoner, missing pay wagon, false alarm'),
    shopTalk: table`
      I stood {few} hours in the rain {lately}, guarding {trinket.a}.
      The only arrest this week was {beast.a}.
      My new recruits can [march or count|salute or stand still], but not both.
      Trouble always waits until my boots are off.
    `,
  },
  {
    cue: /doctor|heal|surgeon|apothec|midwife|physic|herb|nurse|alchem/i,
    looks: /heal|doctor|medic|scholar/i,
    roles: ['[apothecary|midwife|surgeon|herbalist]'],
    right: the('infirmary post, herb garden lease, dispensing licence, sickroom contract'),
    keepsake: the('case of lancets, remedy book, marble mortar, medicine chest'),
    work: the('fever ward, new herbal, cough remedy, drying loft'),
    wrong: the('watered tonic, swapped prescription, tainted cistern, quack cure'),
    shopTalk: table`
      I prescribed rest {lately}, and was asked for something stronger.
      My patients [thank {god}|thank their luck] when they mend and blame me when they don't.
      That's {few} coughs since breakfast, and one was real.
      Somebody drank the ointment again.
    `,
  },
  {
    cue: /scholar|archiv|scribe|clerk|notary|copyist|librar|survey|teacher|sage|mage|wizard|astro|record|reckon|map/i,
    looks: /scholar|sage|mage|wizard|scien|clerk/i,
    roles: ['[scribe|archivist|schoolteacher|surveyor|map maker]'],
    right: the("archive post, copying contract, reader's chair, survey commission"),
    keepsake: the('annotated almanac, reading glass, first notebook, brass inkstand'),
    work: the('great index, parish chronicle, corrected map, book of measures'),
    wrong: the('altered register, missing page, backdated deed, archive fire'),
    shopTalk: table`
      I found an error {lately} that has been copied faithfully for {years}.
      Somebody has used a slice of [bacon|cheese] as a bookmark.
      Ink has gone up again, so I am using shorter words.
      I spent {days} hunting a paper that I was sitting on.
    `,
  },
  {
    cue: /noble|lord|lady|govern|ambassad|advis|magistr|reeve|king\b|queen|council|steward|mayor|judge|envoy|heir/i,
    looks: /noble|lord|official|leader/i,
    roles: ['[magistrate|steward|envoy|councillor]'],
    right: the('council seat, toll charter, family estate, treasury post'),
    keepsake: the('signet ring, chain of office, family portrait, letter of appointment'),
    work: the('new charter, boundary treaty, public granary, tax reform'),
    wrong: the('rigged ballot, leaked dispatch, hole in the treasury, forged decree'),
    shopTalk: table`
      I sat through {few} petitions {lately}, all about the same {beast}.
      We have formed a committee to find the last committee.
      Everyone agrees with me, so I learn nothing.
      I signed something {lately}, and people keep thanking me.
    `,
  },
  {
    cue: /\binn|cook|baker|brew|tavern|wait|\bhost|miller|butcher|barkeep|landl/i,
    looks: /innkeep|cook|common/i,
    roles: ['[innkeeper|baker|brewer|cook]'],
    right: the('ale licence, feast contract, taproom lease, oven right'),
    keepsake: the('recipe book, copper pan, old signboard, pewter tankard'),
    work: the('second oven, guest wing, prize recipe, cold cellar'),
    wrong: the('soured batch, unpaid banquet, kitchen fire, chalk in the flour'),
    shopTalk: table`
      A customer complained of the {food} {lately}, after {few} helpings.
      I am owed for more suppers than I have [eaten|plates].
      People tell me everything, and still query the bill.
      We are down to {few} spoons again.
    `,
  },
  {
    cue: /merchant|trader|dealer|pedlar|monger|lender|chandler|quartermaster|broker|shop|factor|banker|seller/i,
    looks: /merchant|trader|vendor|shop/i,
    roles: ['[cloth merchant|pawnbroker|spice dealer|grain trader]'],
    right: the('market licence, warehouse lease, grain contract, corner stall'),
    keepsake: the('brass balance, first cashbox, sample case, order book'),
    work: the('new shopfront, winter caravan, price almanac, dry storehouse'),
    wrong: the('clipped coinage, vanished shipment, crooked auction, forged receipt'),
    shopTalk: table`
      I haggled for an hour {lately} and won {trinket.a} I don't need.
      Everyone is just looking. I could charge for looking.
      I gave credit once, {years} ago, and I still wave to it.
      I have {many} {trinket.s} in stock and no idea why.
    `,
  },
  {
    cue: /smith|wright|mason|maker|tailor|weaver|potter|carpent|farrier|thatch|artisan|cooper|mender|engineer|burner/i,
    looks: /artisan|craft|smith|engineer/i,
    roles: ['[blacksmith|weaver|potter|carpenter|clockmaker]'],
    right: the("master's mark, workshop lease, repair contract, timber allowance"),
    keepsake: the('pattern book, old tool chest, apprentice piece, good hammer'),
    work: the('masterpiece, water clock, new workshop, great gate hinge'),
    wrong: the('collapsed scaffold, stolen design, counterfeit mark, workshop fire'),
    shopTalk: table`
      They want it good, cheap and [yesterday|by noon].
      My apprentice has mended {trinket.a} into something else entirely.
      A job came back {lately} after {years}, with a complaint.
      I measured twice {lately} and got two answers.
    `,
  },
  {
    cue: /herd|farm|beekeep|trapper|hunter|forester|guide|stable|driver|carter|carrier|garden|ranger|cutter|raker/i,
    looks: /farm|hunter|ranger|common/i,
    roles: ['[goatherd|stable keeper|beekeeper|gardener]'],
    right: the('grazing right, top field, haulage contract, spring-water share'),
    keepsake: the('prize saddle, hunting horn, stock book, blackthorn crook'),
    work: the('long fence, winter barn, new track, drainage ditch'),
    wrong: the('opened paddock, moved boundary stone, hayrick fire, fouled spring'),
    shopTalk: table`
      It's been too wet, and next it will be too dry.
      I was outwitted by {beast.a} {lately}, and not for the first time.
      I've been up since before the {beast}.
      I walked {many} miles {lately} to end where I began.
    `,
  },
  {
    cue: /bard|sing|minstrel|actor|poet|crier|fiddl|player|drummer|teller|dancer|puppet/i,
    looks: /bard|perform|entertain|common/i,
    roles: ['[ballad singer|storyteller|puppeteer]'],
    right: the('festival stage, evening slot, wedding circuit, playhouse lease'),
    keepsake: the('old fiddle, song book, painted mask, velvet coat'),
    work: the('long ballad, midwinter play, new chorus, travelling stage'),
    wrong: the('stolen tune, paid heckling, cancelled performance, libellous verse'),
    shopTalk: table`
      I held a crowd of {few} {lately}, until the rain stopped.
      Somebody put a button in the hat, and took change.
      They only ever want the one about the {beast}.
      Nothing rhymes with {place}. I have tried.
    `,
  },
  {
    cue: /leader|chief|\bhead\b|founder|master|mistress|director|overseer|elder|president/i,
    looks: /noble|leader|elder/i,
    roles: ['[overseer|guild master]'],
    right: the(
      'council seat, old charter, meeting hall, casting vote, toll exemption, place of honour, right to recruit',
    ),
    keepsake: the(
      'founding seal, first banner, roll of members, ceremonial staff, strongroom key, oath cup, book of rules',
    ),
    work: the(
      'new chapter house, revised rule book, grand alliance, training yard, relief fund, anniversary feast, reform of the dues',
    ),
    wrong: the(
      'rigged ballot, leaked plan, broken truce, mass resignation, emptied treasury, forged order, failed expedition',
    ),
    shopTalk: table`
      I gave {few} orders {lately}, and one was [obeyed|understood].
      Everyone wants my place until they see the [accounts|letters|hours].
      I spent {days} settling who [sits where|carries the banner|speaks first].
      My people would follow me anywhere, [after a vote|given notice|if there were {food}].
      I have {many} petitions on my table, and {few} are about the table.
    `,
  },
];
