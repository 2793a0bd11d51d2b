import { CONFIG_NAMES } from '../config/project-files.js';
import type { RunInfo } from '../report/common.js';
import { shellWord } from '../support/text.js';
import { type Block, type Document, type Line, toSpans } from './document.js';

// Messages and views write commands in a short form, such as `lumen-bench bless`. This module rewrites them
// as the reader must type them: with the reader's launcher (such as npx), and `--config` if needed.

/** How the reader starts lumen-bench, and the config that the report is about. */
export interface Launch {
  launcher: string;
  config: RunInfo['config'];
}

const COMMAND =
  /^lumen-bench (init|add|capture|bless|check|record|explain|diff|history|corpus|ledger|meter|trial|report)\b(.*)$/;

export function withLauncher(document: Document, launch: Launch): Document {
  return { ...document, blocks: document.blocks.map((block) => rewriteBlock(block, launch)) };
}

/** Rewrites the commands that a message quotes in backticks. */
export function messageWithLauncher(message: string, launch: Launch): string {
  return message.replace(/(?<=`)lumen-bench [^`\n]+(?=`)/g, (command) => asTyped(command, launch));
}

function asTyped(command: string, { launcher, config }: Launch): string {
  const [, name, rest = ''] = COMMAND.exec(command) ?? [];
  if (name === undefined) return command;
  const isDefault = config === null || CONFIG_NAMES.some((usual) => usual === config);
  const needsConfig = !isDefault && name !== 'report' && !rest.includes(' --config ');
  return `${launcher} ${name}${needsConfig ? ` --config ${shellWord(config)}` : ''}${rest}`;
}

/**
 * Rewrites the commands in one block. Tables, diffs and headings are left alone, because anything in them
 * that looks like a command is the user's own text.
 */
function rewriteBlock(block: Block, launch: Launch): Block {
  const line = (text: Line): Line =>
    toSpans(text).map((span) => {
      if (span.literal) return span;
      const isCommand = span.code && COMMAND.test(span.text);
      return { ...span, text: (isCommand ? asTyped : messageWithLauncher)(span.text, launch) };
    });
  switch (block.type) {
    case 'paragraph':
      return { ...block, text: line(block.text) };
    case 'list': {
      const items = block.items.map(({ text, detail }) => ({
        text: line(text),
        detail: detail && messageWithLauncher(detail, launch),
      }));
      return { ...block, items };
    }
    case 'code':
      return block.language === 'sh'
        ? { ...block, text: block.text.replace(/^.+$/gm, (command) => asTyped(command, launch)) }
        : block;
    case 'fold':
      return { ...block, blocks: block.blocks.map((inner) => rewriteBlock(inner, launch)) };
    default:
      return block;
  }
}
