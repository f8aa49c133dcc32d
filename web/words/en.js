// The page in English. The type checker holds every other language to the same keys.

import { enCauses } from './en-causes.js';
import { enCoach } from './en-coach.js';
import { counted } from './grammar.js';

/** @import { Wording } from './causes.js' */

/** @typedef {typeof en} Words */

export const en = {
  ...enCoach,
  labels: {
    title: 'Solitaire Solver',
    games: 'Games',
    tower: 'Tower',
    peg: 'Peg solitaire',
    pegShort: 'Pegs',
    theme: 'Dark theme',
    table: 'Table',
    controls: 'Controls',
    towerBoard: 'Tower. Arrow keys move between the open tiles.',
    pegBoard: 'Peg board. Arrow keys move between the holes.',
    undo: 'Undo',
    redo: 'Redo',
    restart: 'Restart',
    hint: 'Hint',
    previous: 'Back',
    following: 'Step',
    close: 'Close',
    retry: 'Try again',
    coach: 'Coach',
    light: '“Still winnable?” light',
    marks: 'Mark moves',
    options: 'Possible moves',
    legend: 'What the marks mean',
    solve: 'Solution',
    review: 'Review my moves',
    moves: 'Your moves',
    longer: 'Search longer',
    best: 'Show the best finish',
    copyMoves: 'Copy as text',
    print: 'Print',
    unique: 'Only one solution',
    symmetric: 'Symmetric, with a rating',
    copyLink: 'Copy link',
    copyByHand: 'Copy this text',
    newGame: 'New game',
    deal: 'Deal',
    undealt: 'Not dealt yet: press Deal.',
    difficulty: 'Difficulty',
    winnable: 'Any winnable',
    easy: 'Easy',
    medium: 'Medium',
    hard: 'Hard',
    expert: 'Expert',
    fair: 'Fair shuffle',
    seed: 'Seed (optional)',
    today: 'Today’s deal',
    daily: 'Daily deal',
    series: 'Series of ten',
    takeBack: 'Undo giving up',
    endSeries: 'End the series',
    board: 'Board',
    puzzle: 'Puzzle',
    start: 'Start hole',
    end: 'End hole',
    diagonals: 'Allow diagonal jumps',
    pegs: 'Pegs',
    holeLabels: 'Hole labels',
    auto: 'When needed',
    rowcol: '44: row, column',
    algebraic: 'd4: letter, row',
    numbered: '17: numbered',
    recent: 'Recent games',
    notStored: 'This browser is not storing your games, so they last only while this tab is open.',
    edit: 'Enter a position',
    fromCurrent: 'Copy the current game',
    undoEdit: 'Undo the last edit',
    keepBoard: 'Read it only on the board shown',
    towerHelp: 'Row by row, give each tile’s upper number, then its lower. Skip the tiles that are gone.',
    pegHelp: 'Click a hole to put a peg in it or take one out.',
    slots: 'Tiles',
    keypad: 'Numbers',
    erase: 'Erase',
    skip: 'Skip',
    insert: 'Insert',
    flip: 'Turn over',
    clear: 'Clear',
    fill: 'Fill',
    invert: 'Invert',
    paste: 'Or paste it as text',
    lines: 'Each line is',
    rows: 'a row, left to right',
    columns: 'a column, top down',
    pegSymbol: 'Peg symbol',
    holeSymbol: 'Hole symbol',
    read: 'Read the text',
    cancel: 'Cancel',
    use: 'Play this position',
    rules: 'How to play',
    towerRule1:
      'Only the top and the bottom tile of a column are open, and each shows its outer half. A column’s last tile shows both.',
    towerRule2: 'Take away two open tiles that show the same number. Clear the table to win.',
    towerRule3:
      'In a series of ten fair shuffles, 8 wins or more is excellent, 6 or 7 good, 1 to 5 poor, and none very poor.',
    tips: 'Tips',
    tipsLead: 'A simulated player who makes any legal move wins 7% of deals. With a plan, it wins more:',
    tip1: 'Take from the tallest columns: 15%. While every column has two tiles, there is always a move.',
    tip2: 'Make the move that leaves you the most moves: 18%.',
    tip3: 'Take from the tallest columns, unless all play would end within three more moves: 28%.',
    pegRule1:
      'A peg jumps over its neighbour into the empty hole just beyond, along the lines of the board. The peg that was jumped comes off.',
    pegRule2: 'Leave a single peg to win. If a hole has a ring round it, the last peg must end there.',
    pegRule3:
      'A chain is a run of jumps by one peg. Par is the fewest chains that win, and shows once the solver has proved it.',
    pegRule4:
      'A symmetric puzzle has a rating: the Cross would rate 3, and the classic English game 15. It comes from simulated players, and was not measured on people.',
    keys: 'Keyboard: arrows move, Enter picks, Esc lets go, H hints, Z undoes, Y redoes.',
    api: 'API reference',
    notices: 'Third-party licences',
  },
  otherLanguage: { code: 'ru', short: 'RU', name: 'Русский' },
  newGame: 'New game',
  play: 'Play',
  pause: 'Pause',
  won: 'You won!',
  solved: 'Solved',
  linkCopied: 'Link copied',
  copied: 'Copied',
  hinted: 'hinted',
  thinking: 'Thinking…',
  dealing: 'Dealing…',
  lost: 'There is no win from here.',
  seedTooLong: 'This seed is too long. Shorten it a little.',
  /** @param {string} seed */
  seed: (seed) => `Seed ${seed}`,
  /** @param {string} seed */
  seedOnTable: (seed) => `This game’s seed: ${seed}`,
  /** @param {string} move */
  hint: (move) => `Hint: ${move}`,
  /** @param {string} move */
  nextMove: (move) => `Next: ${move}`,
  /** @param {string} move */
  lastMove: (move) => `Last move: ${move}.`,
  /** @type {(step: number, steps: number) => string} */
  progress: (step, steps) => `${step} of ${steps}`,
  light: {
    solvable: 'Still winnable',
    unsolvable: 'No win',
    unknown: 'Not known',
    checking: 'Checking…',
    silent: 'No answer',
    won: 'Won',
  },
  marks: { solvable: 'safe', unsolvable: 'loses', unknown: 'not known', mixed: 'depends on the pair' },
  solutions: { win: 'Solution', best: 'Best finish', bestFound: 'Best finish found' },
  winnable: 'There is a way to win from here.',
  proved: 'The solver has proved that no line of play wins from here.',
  undecided: 'The search stopped early. This position may be winnable, or it may not.',
  reasons: {
    stuck: 'No moves are left.',
    wrong_hole: 'One peg is left, but it is not on the end hole.',
    odd_tiles: 'Tiles go in pairs, and an odd number of them is left.',
    position_class:
      'Colour the diagonals in three colours by turns: each jump flips all three peg counts between odd and even. That pattern never matches the finish, so no win exists.',
    parity:
      'Some groups of holes keep an odd or an even number of pegs, whatever is jumped. The finish needs the opposite, so no win exists.',
    pagoda:
      'The holes can be scored so that no jump raises the pegs’ total, and the total is already less than the finish needs.',
    table: 'The solver knows every winnable position on this board, and this is not one of them.',
    exhausted: 'The solver has ruled out every line of play from here: none of them wins.',
    time_limit: 'The search ran out of time. This position may be winnable, or it may not.',
    node_limit: 'The search reached its limit of positions. This one may be winnable, or it may not.',
    memory_limit: 'The search ran out of memory. This position may be winnable, or it may not.',
    shutdown: 'The server is stopping and cut the search short. This position may be winnable, or it may not.',
  },
  notices: {
    covered: 'That tile is covered. Only a column’s ends are open.',
    noMatch: 'Those two show different numbers.',
    noPartner: 'No other open tile shows that number.',
    noJump: 'That peg has no jump.',
    pegFirst: 'Pick a peg first, then the hole it lands in.',
    outOfReach: 'The peg cannot jump there.',
    stillWinnable: 'No need to go back: you can still win.',
    wentBackUnsure: 'This is the last position known to be winnable. The next one is undecided.',
    neverWinnable: 'This game could not be won from the start.',
    noneFound: 'The search found no winnable position in time, though there may be one.',
    noBestFinish: 'The search found no line in time.',
    noAdvice: 'The search was cut short, so there is no advice.',
  },
  offers: {
    link: { text: 'This game is from a link. Yours is saved.', action: 'Back to my game' },
    gaveUp: { text: 'You gave that game up.', action: 'Take it back' },
    newSeries: { text: 'A new series. The last one is saved.', action: 'Back to it' },
    closedSeries: { text: 'The series is in Recent games.', action: 'Reopen it' },
  },
  recent: {
    fromLink: 'from a link',
    /** @param {number} count */
    moves: (count) => counted(count, 'move'),
    /** @param {number} count */
    tries: (count) => `Earlier tries at this game: ${count}`,
    /** @type {(games: number, series: number) => string} */
    size: (games, series) =>
      `This browser keeps the last ${games} games${series ? ` and ${series} series` : ''} that you played in.`,
  },
  errors: {
    /** @param {number} seconds */
    busy: (seconds) => `The server is busy. Try again in ${seconds ? counted(seconds, 'second') : 'a moment'}.`,
    pageFault: 'The server could not use the page’s request. Reloading the page may help.',
    other: 'The server could not answer this request.',
    codes: {
      unreachable: 'The server cannot be reached. Hints and deals need it.',
      internal: 'Something went wrong on the server.',
      slow_request: 'The connection is too slow: the server stopped waiting.',
      too_large: 'That is too much text for one position.',
      invalid_request: 'This position cannot be read.',
      no_deal_of_difficulty:
        'No puzzle of that difficulty could be dealt. Choose another difficulty, end hole or board.',
      no_unique_deal: 'No puzzle with only one solution could be dealt. Switch that off, or choose another end hole.',
      no_deal_for_end: 'No puzzle could be dealt for that end hole. Choose another end hole or board.',
      no_symmetric_deal: 'No such symmetric puzzle could be dealt. Choose another difficulty, end hole or board.',
      ambiguous_diagram: 'This diagram can be read in two ways. Give its peg symbol and its hole symbol.',
    },
    links: {
      damaged: 'This link is damaged or incomplete, so its position cannot be shown.',
      newer: 'This link was made by a newer version of the page, so its position cannot be shown.',
    },
  },
  /** @type {Record<keyof typeof enCauses, Wording>} */
  causes: enCauses,
  places: { item: 'item', line: 'line', character: 'character', row: 'row', column: 'column' },
  editor: {
    reading: 'Reading the text…',
    passedOver: 'The text has not been read, so it is the board that will be played.',
    playAnyway: 'Or press Play again to go on as it is.',
    read: 'The text was read. Check the board.',
    guessed: 'It can be read in more than one way.',
  },
  tower: {
    prompt: 'Pick two open tiles with the same number.',
    promptNext: 'Now pick a tile that matches it.',
    won: 'The table is clear.',
    neverWon: 'This layout can never be won.',
    covered: 'covered',
    partner: 'matches',
    noTile: 'No tile',
    empty: 'Enter at least one tile.',
    noRoom: 'There is no free place after this one.',
    /** @param {string} tile */
    lacksOne: (tile) => `The tile ${tile} is missing. Pick its place and press Insert.`,
    /** @param {number} count */
    odd: (count) =>
      `Tiles go in pairs, so ${count} cannot be cleared. If one is missing, pick its place and press Insert.`,
    /** @param {number} count */
    left: (count) => `${counted(count, 'tile')} left`,
    /** @type {(tile: string, column: number, row: number) => string} */
    tile: (tile, column, row) => `${tile}, column ${column}, row ${row}`,
    /** @param {string[]} numbers */
    shows: (numbers) => `open, shows ${numbers.join(' and ')}`,
    /** @type {(column: number, row: number) => string} */
    unfinished: (column, row) => `The tile in column ${column}, row ${row} has only one number.`,
    /** @param {number} column */
    gap: (column) => `Column ${column} has a gap. Tiles can be missing only from its ends.`,
    /** @param {string} tile */
    repeated: (tile) => `The tile ${tile} is there more than once, and a set has only one.`,
    /** @param {string[]} tiles */
    missing: (tiles) => `Missing: ${tiles.join(', ')}.`,
    /** @type {(text: string, column: number, row: number) => string} */
    notATile: (text, column, row) => `“${text}” in column ${column}, row ${row} is not a tile.`,
    /** @param {number} row */
    shortRow: (row) => `Row ${row} is shorter than the others. Check which tile it lacks, then enter or skip it.`,
  },
  peg: {
    prompt: 'Pick a peg, then the hole it jumps to.',
    promptNext: 'Now pick the hole it lands in.',
    won: 'One peg stands alone.',
    nextPuzzle: 'Deal a puzzle',
    peg: 'peg',
    hole: 'empty',
    endHole: 'end hole',
    canJump: 'can jump',
    target: 'can land here',
    finishHole: 'the last peg can end here',
    diagonal: 'diagonals',
    symmetric: 'Symmetric',
    /** @param {number} count */
    chains: (count) => `Chains ${count}`,
    /** @param {number} count */
    par: (count) => `Par ${count}`,
    /** @param {number} rating */
    rating: (rating) => `Rating ${rating.toFixed(1)}`,
    mixed: 'depends on the jump',
    anywhere: 'Anywhere',
    bySeed: 'Left to the dealer',
    noWinAnywhere: 'There is no win from here, on any hole.',
    noFinish: 'No other end hole would help: one peg cannot be left anywhere.',
    finishes: 'The last peg can still finish on another hole. Pick one to play for it:',
    openFinishes: 'The search could not settle these end holes:',
    endLost: 'This board lacks your end hole, so the last peg may now end anywhere.',
    /** @param {string} holes */
    pegsOn: (holes) => `pegs at the start: ${holes}`,
    /** @param {string} holes */
    emptyOn: (holes) => `empty at the start: ${holes}`,
    /** @param {string} hole */
    noWinOn: (hole) => `No win on ${hole} from here.`,
    /** @param {string[]} holes */
    canFinish: (holes) => `You can still finish on ${holes.length > 3 ? 'a green ring' : holes.join(' or ')}.`,
    /** @param {string} hole */
    finishOn: (hole) => `Finish on ${hole}`,
    /** @param {number} count */
    pegsLost: (count) => `This board has no room for ${counted(count, 'peg')}.`,
    /** @param {string} board */
    boardChanged: (board) => `The board is now: ${board}.`,
    /** @param {string} board */
    carried: (board) => `The diagram is of another board, ${board}. Its pegs were moved to the one that you chose.`,
    /** @type {(least: number, most: number) => string} */
    countRange: (least, most) => `Give a whole number from ${least} to ${most}.`,
    empty: 'Put at least one peg on the board.',
    /** @param {number} count */
    left: (count) => `${counted(count, 'peg')} left`,
  },
  series: {
    next: 'Next game',
    giveUp: 'Give up this game',
    resume: 'Back to the series',
    again: 'New series',
    givenUp: 'This game was given up, so it does not count.',
    results: { won: 'won', helped: 'won with help', lost: 'given up' },
    grades: { excellent: 'excellent', good: 'good', poor: 'poor', veryPoor: 'very poor' },
    /** @param {number} round */
    round: (round) => `Game ${round} of 10`,
    /** @type {(wins: number, played: number) => string} */
    score: (wins, played) => (played ? `Won ${wins} of ${played} so far.` : 'Win 8 of the 10 for “excellent”.'),
    /** @type {(wins: number, grade: string) => string} */
    final: (wins, grade) => `Won ${wins} of 10: ${grade}.`,
    /** @param {number} wins */
    withHelp: (wins) => `With help: ${wins}.`,
  },
  boards: {
    english: 'English',
    french: 'French',
    asymmetric: 'Asymmetric',
    diamond: 'Diamond',
    wiegleb: 'Wiegleb',
    cross39: 'Cross of 39',
    square6: 'Square 6×6',
    square8: 'Square 8×8',
    square9: 'Square 9×9',
    triangle4: 'Triangle of 10',
    triangle5: 'Triangle of 15',
    triangle6: 'Triangle of 21',
    triangle7: 'Triangle of 28',
    triangle8: 'Triangle of 36',
    triangle9: 'Triangle of 45',
    triangle10: 'Triangle of 55',
    hexagon4: 'Hexagon of 37',
    hexagon5: 'Hexagon of 61',
    rhombus6: 'Rhombus of 36',
    custom: 'Own board',
  },
  puzzles: {
    classic: 'Classic',
    dealt: 'Dealt puzzle',
    own: 'Own position',
    cross: 'Cross',
    plus: 'Plus',
    fireplace: 'Fireplace',
    pyramid: 'Pyramid',
    arrow: 'Arrow',
    diamond: 'Diamond',
  },
};
