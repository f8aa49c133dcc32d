// Why the server refused pasted text or a deal, or was in doubt about it, in English.

import { counted } from './grammar.js';

/** @import { Wording } from './causes.js' */

const WRITE_A_TILE = 'Write a tile as 6-3, upper half first.';
const GIVE_SYMBOLS = 'Fill in the peg symbol and the hole symbol.';
const MEND_OR_CHOOSE = 'Correct the text, or choose another board.';

/** @satisfies {Record<string, Wording>} */
export const enCauses = {
  // Any text.
  invalid_json: () => 'The text is nested too deeply, or has a broken character.',
  wrong_type: ({ given }) => `“${given}” cannot be part of a position.`,
  several_positions: ({ count }) => `The text has ${count} positions, the first from here. Paste only one.`,
  two_readings: ({ positions }) => `The text could be “${positions[0]}” or “${positions[1]}”. Paste only the rows.`,

  // A deal.
  seed_too_long: () => 'This seed is too long. Shorten it a little.',
  pegs_out_of_range: ({ board, most }) => `A puzzle on the ${board} board has at most ${counted(most, 'peg')}.`,
  too_many_pegs_to_grade: ({ most }) =>
    `A puzzle with a difficulty or one solution has at most ${counted(most, 'peg')}.`,
  no_graded_deal_found: () =>
    'No such puzzle could be dealt. Easy puzzles need few pegs and expert ones many: change their number, or leave it empty.',
  no_level_found: () =>
    'No such symmetric puzzle could be dealt. A symmetry allows only some numbers of pegs: change their number, or leave it empty.',
  too_large_for_symmetry: ({ most }) => `Symmetric puzzles are dealt on boards of up to ${most} holes.`,
  no_symmetric_end: ({ ends }) =>
    ends.length > 0
      ? 'The end hole must be symmetric too. Choose one on the middle line, or leave it to the dealer.'
      : 'This board has no middle line of holes, so no symmetric puzzle can be dealt on it.',
  no_deal_found: () => 'No such puzzle could be dealt. Try another seed, fewer pegs or another end hole.',

  // A diagram.
  empty_diagram: () => 'There is no diagram. Draw a peg as x and an empty hole as a dot, with a line for each row.',
  no_pegs: () => 'The diagram has no peg. Draw a peg as x, or fill in the peg symbol.',
  all_off_board: () => 'The diagram has neither pegs nor holes. Check the two symbols.',
  diagram_too_large: ({ most_holes, most_side }) =>
    `The diagram is too large. A board has at most ${most_holes} holes, within ${most_side} rows and columns.`,
  too_many_holes: ({ holes, most }) => `The diagram has ${holes} holes, and a board has at most ${most}.`,
  board_too_large: ({ rows, columns, most }) =>
    `The diagram is ${rows} high and ${columns} wide, and neither may be more than ${most}. Put each row on its own line.`,
  mixed_rows: () => 'Write every row the same way: all in quotes, or all in brackets.',
  not_a_cell: ({ given }) => `“${given}” is neither a peg nor a hole. Write 1 for a peg and 0 for an empty hole.`,
  not_one_symbol: ({ given }) => `“${given}” is several symbols. Put a separator between all cells, or between none.`,
  unclear_indent: () => 'The indent leaves the columns unclear. Write out the cells before the first hole.',
  tab_indent: () => 'The indent is a tab, which may be of any width. Use spaces.',
  uneven_spacing: () => 'The symbols are unevenly spaced. Line them up, or remove the spaces between them.',
  blank_symbol: () => 'A blank is always off the board, so it cannot be the symbol of a peg or a hole.',
  repeated_symbol: ({ symbol }) => `“${symbol}” cannot be both the peg symbol and the hole symbol.`,
  unknown_symbol: ({ symbol, peg, hole }) => `“${symbol}” is neither the peg “${peg}” nor the hole “${hole}”.`,
  third_symbol: ({ symbol }) => `“${symbol}” is a third symbol. Use one for every peg, and one for every empty hole.`,
  fourth_symbol: ({ symbol }) =>
    `“${symbol}” is a fourth symbol. Use one for a peg, one for an empty hole, and at most one for off the board.`,
  ambiguous_off: ({ symbol }) =>
    `There are three symbols, and it is unclear which is off the board. Check “${symbol}”, or leave such places blank.`,
  ambiguous_peg: ({ symbols }) => `Either “${symbols[0]}” or “${symbols[1]}” could be the peg. Fill in the peg symbol.`,
  ambiguous_only_symbol: ({ symbol }) => `“${symbol}” could be a peg or an empty hole. ${GIVE_SYMBOLS}`,
  wrong_row_count: ({ board, rows, expected }) =>
    `The diagram has ${counted(rows, 'row')}, and the ${board} board has ${expected}. ${MEND_OR_CHOOSE}`,
  wrong_row_length: ({ place, board, holes, expected }) =>
    `${place} has ${counted(holes, 'hole')} where the ${board} board has ${expected}. ${MEND_OR_CHOOSE}`,
  peg_outside_board: ({ board }) => `This peg is outside the ${board} board. ${MEND_OR_CHOOSE}`,
  missing_hole: ({ board }) => `The ${board} board has a hole here, and the diagram has none. ${MEND_OR_CHOOSE}`,
  wrong_shape: ({ board }) => `The diagram does not have the shape of the ${board} board. ${MEND_OR_CHOOSE}`,
  wrong_game_id_length: ({ columns, rows, cells }) =>
    `The game ID is for a ${columns}×${rows} board, but has ${counted(cells, 'letter')}. Copy all of it again.`,
  game_seed: () =>
    'This is a random seed, which does not show the board. Copy the game ID: it has the letters P, H and O.',

  // A Tower.
  not_a_tile: ({ given }) => `“${given}” is not a tile. ${WRITE_A_TILE}`,
  half_tile: ({ given }) => `“${given}” is only half a tile; a spreadsheet drops the 0 of 03. ${WRITE_A_TILE}`,
  date_for_tile: ({ given }) => `“${given}” looks like a date or a time. In a spreadsheet, format the cells as text.`,
  too_many_pips: ({ tile, most }) => `There is no tile ${tile.join('-')}. Each half has 0 to ${most} pips.`,
  repeated_tile: ({ tile }) => `The tile ${tile.join('-')} is there twice, and a set has only one.`,
  empty_layout: () => `There are no tiles in the text. ${WRITE_A_TILE}`,
  not_a_line: ({ given }) => `“${given}” is not a list of tiles.`,
  line_break_in_line: () => 'There is a line break inside the quotes. Quote each line on its own.',
  layout_on_one_line: ({ tiles }) => `All ${tiles} tiles are on one line. Put each row or column on its own line.`,
  wrong_way_round: () => 'The rows and the columns seem to be swapped. Change “Each line is”.',
  too_many_columns: ({ columns, most }) => `There are ${columns} columns, and the Tower has at most ${most}.`,
  too_many_rows: ({ rows, most }) => `There are ${rows} rows, and the Tower has at most ${most}.`,
  row_too_long: ({ place, cells, most }) => `${place} has ${cells} places, and the Tower has at most ${most} columns.`,
  column_too_tall: ({ place, tiles, most }) => `${place} has ${tiles} tiles, and a column has at most ${most}.`,
  ragged_row: ({ place, cells, expected }) =>
    `${place} has ${counted(cells, 'place')} where others have ${expected}. Write a dot for each tile that is gone.`,
  misaligned_row: ({ place }) => `${place} does not line up with the first. Write a dot for each tile that is gone.`,
  gap_in_column: () => 'The column has a gap. Tiles can be missing only from its ends.',

  // Warnings: how the text was read.
  guessed_symbols: ({ peg, hole }) =>
    `“${peg}” was taken for a peg and “${hole}” for an empty hole. If it is the other way round, press Invert.`,
  guessed_off: ({ symbol }) => `“${symbol}” was taken to be off the board.`,
  hashes_in_corners: () => '“#” was taken for a peg, in the corners too. If those are off the board, leave them blank.',
  no_empty_hole: () => 'No hole is empty. Draw an empty hole as a dot: a blank is off the board.',
  rows_moved: ({ board }) => `The rows were moved to fit the ${board} board, whose row lengths they have.`,
  same_row_lengths: ({ board }) =>
    `The rows are as long as on the ${board} board, but placed differently. If you meant that board, choose it.`,
  nearly_named_board: ({ place, board, holes, expected }) =>
    `${place} has ${counted(holes, 'hole')} where the ${board} board has ${expected}.`,
  full_square: ({ side }) =>
    `A full ${side}×${side} grid fits several boards. If you meant another, choose it and read the text again.`,
  guessed_triangular: () => 'The board was taken to be triangular, with jumps along three lines.',
  blank_rows: () => 'Blank lines were taken for rows with no holes. Remove them if the rows touch.',
  spaces_as_gaps: () => 'The spaces between the symbols were taken for gaps in the board.',
  margin_dropped: () => 'Outer rows and columns with no hole were left out.',
  rows_shifted: () => 'The rows were shifted to line up as on a triangular board.',
  skipped_text: ({ text }) => `“${text}” was skipped, as a title or a remark.`,
  skipped_frame: () => 'The borders were skipped.',
  skipped_row_labels: ({ first, last }) => `The row labels “${first}” to “${last}” were skipped.`,
  skipped_column_labels: ({ first, last }) => `The column labels “${first}” to “${last}” were skipped.`,
  number_read_as_row: ({ text }) => `The first line, “${text}”, was taken for a row. If it is a count, remove it.`,
  one_row: () => 'The line was taken for a board of one row. If it lists the holes of another board, choose that one.',
  other_reading: ({ position }) => `The text could also be “${position}”. If you meant that, paste only its rows.`,
  may_be_several: ({ count }) => `The text was taken for one position. If it is ${count} of them, paste only one.`,
};
