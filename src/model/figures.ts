/** A rise in any one of these fails the gate. `blobBytes` is in bytes, and the others are in tokens. */
export const GATED_FIGURES = ['text', 'structured', 'media', 'blobBytes', 'outputSchema'] as const;
export const FIGURE_NAMES = ['returned', ...GATED_FIGURES] as const;

export type FigureName = (typeof FIGURE_NAMES)[number];
export type Figures = Record<FigureName, number>;

/** An object with one value for each figure. */
export function perFigure<Value>(valueOf: (name: FigureName) => Value): Record<FigureName, Value> {
  return Object.fromEntries(FIGURE_NAMES.map((name) => [name, valueOf(name)])) as Record<FigureName, Value>;
}

export const NO_FIGURES: Figures = perFigure(() => 0);

export function addFigures(a: Figures, b: Figures): Figures {
  return perFigure((name) => a[name] + b[name]);
}
