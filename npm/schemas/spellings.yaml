# Every spelling that the readers take, where openapi.yaml has only the plain one. These schemas replace those of the
# same name in the package's types, and in the requests that .ci/schemathesis generates.

Origin: { type: integer, enum: [0, 1] }

HoleInput:
  anyOf:
    - &scalar { type: [string, integer] }
    - &pair { type: array, items: *scalar, prefixItems: [*scalar, *scalar], minItems: 2, maxItems: 2 }
HolesInput:
  anyOf:
    - { type: array, items: &hole { $ref: '#/components/schemas/HoleInput' } }
    - *scalar
DiagramInput:
  anyOf:
    - { type: array, items: &text { type: string } }
    - { type: array, items: { type: array, items: &cell { type: [string, integer, boolean, 'null'] } } }
    - *text
GoalInput:
  anyOf:
    - $ref: '#/components/schemas/HolesInput'
    - $ref: '#/components/schemas/DiagramInput'
SymbolsInput:
  type: object
  properties: { peg: &symbol { type: [string, integer, boolean] }, hole: *symbol, 'off': *cell }
  required: [peg, hole]
  additionalProperties: false
PegMoveInput:
  description: One jump. `over` is checked if it is given.
  type: object
  properties: { from: *hole, over: { anyOf: [*hole, &none { type: 'null' }] }, to: *hole }
  required: [from, to]
  additionalProperties: false
PegMovesInput:
  anyOf:
    - type: array
      items:
        anyOf:
          - $ref: '#/components/schemas/PegMoveInput'
          - { type: array, items: *hole, minItems: 2 }
          - *text
    - *text

TileInput:
  description: 'A domino, upper half first: `[6, 3]`, or two digits with a dash, `:`, `|`, `/` or nothing between.'
  anyOf: [*pair, *scalar]
LayoutInput:
  anyOf:
    - type: array
      items:
        anyOf:
          - { type: array, items: { anyOf: [&tile { $ref: '#/components/schemas/TileInput' }, *none] } }
          - *text
    - *text
RowsInput: { $ref: '#/components/schemas/LayoutInput' }
TowerPickInput:
  description: A tile of a move, either way up. `column` and `end` are checked if they are given.
  type: object
  properties:
    tile: *tile
    column: &number { type: [integer, 'null'] }
    end: { anyOf: [{ $ref: '#/components/schemas/ColumnEnd' }, *none] }
  required: [tile]
  additionalProperties: false
TowerPicksInput:
  description: The two tiles of a move.
  type: array
  items: &pick { anyOf: [{ $ref: '#/components/schemas/TowerPickInput' }, *tile] }
  prefixItems: [*pick, *pick]
  minItems: 2
  maxItems: 2
TowerMoveInput:
  description: A move. `pips` is checked if it is given.
  type: object
  properties: { pips: *number, tiles: &picks { $ref: '#/components/schemas/TowerPicksInput' } }
  required: [tiles]
  additionalProperties: false
TowerMovesInput:
  anyOf:
    - { type: array, items: { anyOf: [{ $ref: '#/components/schemas/TowerMoveInput' }, *picks, *text] } }
    - *text
