import { cli } from './cli';
import { editor } from './editor';
import { messages } from './messages';
import { profile } from './profile';
import { steps } from './steps';
import { techniques } from './techniques';
import { terms } from './terms';

export const ja = { terms, messages, techniques, steps, profile, editor, cli };
