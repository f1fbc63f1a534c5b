// All that the page knows of Ludo: what the service says of its board, its rules and itself.

export const reference = { board: null, rules: null, config: null, clockError: 0 };

export const colors = () => reference.board.colors.map((corner) => corner.color);
export const cornerOf = (color) => reference.board.colors.find((each) => each.color === color);
export const presetOf = (name) => reference.rules.presets.find((each) => each.name === name);
