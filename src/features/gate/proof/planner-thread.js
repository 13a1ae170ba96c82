// Answers the planner's questions in the order that they come. JavaScript, because a thread starts without a loader.
import { parentPort, workerData as questionsUrl } from 'node:worker_threads';

if (questionsUrl.endsWith('.ts')) (await import('tsx/esm/api')).register();
const { QUESTIONS } = await import(questionsUrl);

parentPort?.on('message', (asked) => {
  for (const { question, args } of asked) {
    try {
      parentPort?.postMessage({ answer: QUESTIONS[question](...args) });
    } catch (error) {
      parentPort?.postMessage({ error });
    }
  }
});
