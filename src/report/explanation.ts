/** What a gate report holds on why its rows changed. */
export const explanationKeys = {};
