/** Layout, or else a token: a block string, a string, a name, a number or a punctuator. */
const TOKEN =
  /[\s,]+|#.*|("""[^]*?(?<!\\)"""|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[a-z_]\w*|-?\d[\w.+-]*|\.{3}|[!$&():=@[\]{|}])/giy;
const DOCUMENT = /^(?:\{|query|mutation|subscription|fragment) [^]* \}$/;

/** Returns a GraphQL document with one space between its tokens, and any other text as it is. */
export function withoutLayout(text: string): string {
  const matches = [...text.matchAll(TOKEN)];
  const last = matches.at(-1);
  const tokens = matches.flatMap(([, token]) => token ?? []).join(' ');
  return last && last.index + last[0].length === text.length && DOCUMENT.test(tokens) ? tokens : text;
}
