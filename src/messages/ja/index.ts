import { cli } from './cli';
import { editor } from './editor';
import { messages } from './messages';
import { terms } from './terms';

export const ja = { terms, messages, editor, cli };
