export function runAction(): Promise<void> {
  return Promise.reject(new Error('not built yet'));
}
