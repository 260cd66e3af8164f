import type { MessageArguments, MessageCode } from '../model/message';

export type MessageWords = {
  readonly [Code in MessageCode]: (values: MessageArguments[Code]) => string;
};
