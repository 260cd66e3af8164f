import { constants } from 'node:os';

let stopping: AbortController | undefined;

/** From now on, the first Ctrl-C asks the command to wind up, and only a second one ends it. */
export function stopOnInterrupt(): AbortSignal {
  return (stopping = new AbortController()).signal;
}

export function interrupt(signal: 'SIGINT' | 'SIGTERM' | 'SIGHUP'): void {
  if (!stopping || stopping.signal.aborted) process.exit(128 + constants.signals[signal]);
  stopping.abort();
}
