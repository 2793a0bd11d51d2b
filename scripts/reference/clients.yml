# What each rule in src/engine/clients/ does.

intro: |
  A [client's figure](../clients.md) is the tokens of the text that it would send, before any cut, plus the estimate for the
  images that it attaches. A step that gets a prompt or reads a resource costs every client what it returned. The three
  SDKs sent 300,000 characters whole. `vercel-ai`, `langchain` and `opencode` were run with their Anthropic providers, and
  another provider may frame a link differently.

rules:
  claude-code:
    sends: '**Never run.** `structuredContent` in place of the text blocks, if there is one; otherwise the blocks. Of an error, the text blocks.'
    cuts: 50,000 characters or 25,000 tokens; an error above about 11,000 characters. A tool's `_meta["anthropic/maxResultSizeChars"]` raises the limit, to 500,000 at most. It cuts a description and the instructions at 2,048 characters.
    loses: Text beside a smaller `structuredContent`.
  codex:
    sends: With `gpt-5.5`, a header, then `structuredContent` alone if there is one; otherwise the blocks, with links and embedded resources as JSON.
    cuts: 48,000 bytes.
    loses: Text beside a smaller `structuredContent`.
  codex-script:
    sends: Codex's default model writes a script and sees what it prints. The rule assumes that it prints the result, which is a header and the JSON of both channels, with images as base64 text.
    cuts: 40,000 bytes. This is checked only if the client is listed, or a channel exceeds 40,000 characters.
  gemini-cli:
    sends: The blocks only, each text inside tags of about 10 tokens. Of an error, a sentence with the arguments and the whole result as JSON.
    cuts: 40,000 characters in a reply of one block; 65,536 bytes in any reply.
    loses: A reply that has only `structuredContent`.
  opencode:
    sends: Text and embedded text, joined by a blank line; `structuredContent` only if there is no block. Of an error, the text blocks.
    cuts: 51,200 bytes or 2,000 lines.
    loses: Links.
  openai-agents:
    sends: (`@openai/agents`) The blocks. If one is a link, an embedded resource or audio, all of them as JSON.
    loses: A reply that has only `structuredContent`.
  vercel-ai:
    sends: (`ai`, with `@ai-sdk/mcp` 2.0.108) The blocks, with links, embedded resources and audio as JSON.
    loses: A reply that has only `structuredContent`.
  langchain:
    sends: (`@langchain/mcp-adapters`) Text, images and links.
    loses: Embedded resources, and a reply that has only `structuredContent`.
