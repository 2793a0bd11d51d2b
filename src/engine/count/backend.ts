/** A thread or a process that counts texts, and answers in the order in which they were sent. */
export interface Backend {
  send(text: string): void;
  close(): Promise<void>;
}

export interface BackendListener {
  counted(tokens: number): void;
  /** The backend gives no more counts. */
  failed(error: Error): void;
}
