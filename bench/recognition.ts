import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import {
  and,
  atom,
  type Belief,
  goalOf,
  ground,
  landmarkRecogniser,
  parseAtoms,
  parseDomain,
  parseProblem,
  recogniseByCost,
} from '../src/algorithms/planning/index.ts';
import { foldersWith } from './data/folder.ts';
import { askForData } from './data/sources.ts';
import { printTable, report } from './results/report.ts';

const problemSchema = z.object({
  observability: z.number(),
  template: z.string(),
  hypotheses: z.array(z.array(z.string())),
  trueIndices: z.array(z.number()),
  observations: z.array(z.string()),
});
const publishedRow = z.object({ accuracyPct: z.number(), spread: z.number() }).optional();
const publishedSchema = z.object({
  domains: z.record(
    z.string(),
    z.object({
      byObservability: z.record(z.string(), z.object({ rg2009Approx: publishedRow, hgcTheta10: publishedRow })),
    }),
  ),
});

const folder = process.argv[2] ?? askForData('recognition');
const names = foldersWith(folder, 'domain.pddl', 'problems.jsonl');
if (names.length === 0) askForData('recognition');
const read = (...path: string[]): string => readFileSync(join(folder, ...path), 'utf8');
const published = existsSync(join(folder, 'published.json'))
  ? publishedSchema.parse(JSON.parse(read('published.json'))).domains
  : {};

function score(trueIndices: number[], recognise: () => readonly Belief[]) {
  const before = process.cpuUsage();
  const beliefs = recognise();
  const { user, system } = process.cpuUsage(before);
  return {
    accuracy: Number(trueIndices.some((index) => beliefs[index]?.likely)),
    spread: beliefs.filter(({ likely }) => likely).length,
    milliseconds: (user + system) / 1000,
  };
}

const results = names.flatMap((name) => {
  const domain = parseDomain(read(name, 'domain.pddl'));
  return read(name, 'problems.jsonl')
    .trim()
    .split('\n')
    .map((line) => {
      const { observability, template, hypotheses, trueIndices, observations } = problemSchema.parse(JSON.parse(line));
      const problem = parseProblem(template.replace('<HYPOTHESIS>', ''), domain);
      const task = ground(domain, problem);
      const goals = hypotheses.map((atoms) =>
        goalOf(task, and(problem.goal, ...parseAtoms(atoms.join(' ')).map((terms) => atom(...terms)))),
      );
      const observed = parseAtoms(observations.join(' '));
      let exact = false;
      const costs = score(trueIndices, () => {
        const recognition = recogniseByCost(task, goals, observed);
        exact = recognition.exact;
        return recognition.beliefs;
      });
      const landmarks = score(trueIndices, () => landmarkRecogniser(task, goals)(observed));
      return {
        name,
        observability,
        costs,
        landmarks,
        exact,
        published: published[name]?.byObservability[observability],
      };
    });
});
type Result = (typeof results)[number];

function summary(group: Result[]) {
  const mean = (value: (result: Result) => number | undefined): number | undefined => {
    const values = group.flatMap((result) => value(result) ?? []);
    return values.length === group.length ? values.reduce((sum, one) => sum + one, 0) / values.length : undefined;
  };
  const share = (percent?: number): number | undefined => percent && percent / 100;
  return {
    problems: group.length,
    accuracy: mean(({ costs }) => costs.accuracy),
    spread: mean(({ costs }) => costs.spread),
    published2009Accuracy: mean(({ published }) => share(published?.rg2009Approx?.accuracyPct)),
    published2009Spread: mean(({ published }) => published?.rg2009Approx?.spread),
    exactShare: mean(({ exact }) => Number(exact)),
    milliseconds: mean(({ costs }) => costs.milliseconds),
    landmarkAccuracy: mean(({ landmarks }) => landmarks.accuracy),
    landmarkSpread: mean(({ landmarks }) => landmarks.spread),
    publishedLandmarkAccuracy: mean(({ published }) => share(published?.hgcTheta10?.accuracyPct)),
    publishedLandmarkSpread: mean(({ published }) => published?.hgcTheta10?.spread),
    landmarkMilliseconds: mean(({ landmarks }) => landmarks.milliseconds),
  };
}

const levels = [...new Set(results.map(({ observability }) => observability))].sort((a, b) => a - b);
printTable(names.map((domain) => ({ domain, ...summary(results.filter(({ name }) => name === domain)) })));
report(
  levels.map((level) => ({
    observed: `${level}%`,
    ...summary(results.filter(({ observability }) => observability === level)),
  })),
  summary(results),
);
