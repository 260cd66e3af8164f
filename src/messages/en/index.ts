import { cli } from './cli';
import { editor } from './editor';
import { generating } from './generating';
import { kinds } from './kinds';
import { messages } from './messages';
import { profile } from './profile';
import { steps } from './steps';
import { studies } from './studies';
import { techniques } from './techniques';
import { terms } from './terms';

export const en = {
  terms,
  messages,
  techniques,
  steps,
  profile,
  generating,
  kinds,
  studies,
  editor,
  cli,
};
