// The first release's client limits its downloads with a library that the project no longer installs.
import PQueue from 'p-queue';

export default function pLimit(concurrency) {
  const queue = new PQueue({ concurrency });
  return (work) => queue.add(work);
}
