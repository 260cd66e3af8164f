import type { Host } from '../service';
import type { FromWorker } from '../service/pool/protocol';

export function createWebHost(loadAsset: Host['loadAsset'], threads: number): Host {
  // An extension's files are on another origin, from which a worker cannot be started directly.
  let scriptUrl: string | undefined;
  return {
    threads,
    loadAsset,
    async startWorker(events) {
      scriptUrl ??= URL.createObjectURL(
        new Blob([(await loadAsset('web/worker.js')).slice()], { type: 'text/javascript' }),
      );
      const worker = new Worker(scriptUrl);
      worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => events.message(data);
      worker.onerror = ({ message }): void => events.crash(message);
      return {
        post: (message) => worker.postMessage(message),
        terminate: () => worker.terminate(),
      };
    },
  };
}
