/** A thread or a process that counts texts. It reports the counts in the order the texts were sent. */
export interface Backend {
  send(text: string): void;
  close(): Promise<void>;
}

export interface BackendListener {
  counted(tokens: number): void;
  /** Called when the backend breaks. No more counts follow. */
  failed(error: Error): void;
}
