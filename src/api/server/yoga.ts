import { maxAliasesRule } from '@escape.tech/graphql-armor-max-aliases';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import { type ExecutionArgs, GraphQLError, getOperationAST, type ValidationContext } from 'graphql';
import { createYoga, type Plugin, type YogaServerInstance } from 'graphql-yoga';
import type { Caller } from '../../platform/tokens/tokens.ts';
import { type Context, contextFor, type Services } from '../context.ts';
import { LIMITS } from '../limits.ts';
import { maskError } from '../mask-error.ts';
import { type Meter, tooCostly } from '../meter.ts';
import { schema } from '../schema/index.ts';
import { estimate } from './estimate.ts';
import { type Metered, openExecutor } from './execute.ts';
import type { Metrics } from './metrics.ts';
import { parseDocument } from './parse-document.ts';
import type { Allowance } from './traffic.ts';

/** One operation on its way through the server. */
export interface Visit {
  caller: Caller | null;
  /** None for a subscription that many callers share. */
  allowance?: Allowance;
  meter: Meter;
}

export type Yoga = YogaServerInstance<{ visit: Visit }, Context>;

const asValidationError = {
  propagateOnRejection: false,
  onReject: [(context: ValidationContext | null, error: GraphQLError) => context?.reportError(error)],
};

const documentLimits = (maxTokens: number): Plugin => ({
  onParse({ setParseFn }) {
    setParseFn((source) => parseDocument(source, maxTokens));
  },
  onValidate({ addValidationRule }) {
    addValidationRule(maxDepthRule({ n: LIMITS.depth, flattenFragments: true, ...asValidationError }));
    addValidationRule(maxAliasesRule({ n: LIMITS.aliases, allowList: [], ...asValidationError }));
  },
});

/** Page sizes may be variables, so this cannot be a validation rule, whose verdict is kept for the document. */
function refusalAtSight(args: ExecutionArgs, meter: Meter): GraphQLError | undefined {
  const { pagedItems, introspectionCost } = estimate(args);
  if (introspectionCost > LIMITS.cost) return tooCostly();
  meter.values += introspectionCost;
  if (pagedItems <= LIMITS.pagedItems) return undefined;
  const message = `These pages could hold ${pagedItems} items, and the limit is ${LIMITS.pagedItems}: ask for a smaller "first".`;
  return new GraphQLError(message, { extensions: { code: 'TOO_COSTLY' } });
}

const metering = (metrics: Metrics): Plugin<{ visit: Visit }> => ({
  onSubscribe({ args, setResultAndStopExecution }) {
    const refusal = refusalAtSight(args, args.contextValue.visit.meter);
    if (refusal) setResultAndStopExecution({ errors: [refusal] });
  },
  onExecute({ args, setResultAndStopExecution }) {
    const { visit } = args.contextValue;
    const refusal = refusalAtSight(args, visit.meter);
    if (refusal) return setResultAndStopExecution({ errors: [refusal] });
    const stopTimer = metrics.operations.startTimer();
    return {
      onExecuteDone({ result, setResult }) {
        if (Symbol.asyncIterator in result) return;
        const type = getOperationAST(args.document, args.operationName)?.operation;
        const { values, refusal } = visit.meter;
        stopTimer({ type, outcome: result.errors ? 'error' : 'ok' });
        visit.allowance?.charge(values);
        // A mutation has taken effect by now, and its caller must still learn how far it got.
        if (refusal) setResult({ data: type === 'query' ? null : result.data, errors: [refusal] });
      },
    };
  },
});

const executing = (execute: ReturnType<typeof openExecutor>): Plugin => ({
  onExecute({ setExecuteFn }) {
    setExecuteFn(async (args) => {
      const result = await execute(args as Metered);
      // Without data nothing has run, and the request was at fault.
      if (!('data' in result))
        for (const error of result.errors ?? []) error.extensions.http = { spec: true, status: 400 };
      return result;
    });
  },
});

/** Yoga would stream them over HTTP, where they are neither counted nor ended by a revocation. */
export const noSubscriptions: Plugin = {
  onSubscribe({ setResultAndStopExecution }) {
    const extensions = { code: 'USE_WEBSOCKET', http: { status: 400 } };
    const error = new GraphQLError('Subscribe over a WebSocket to this address, with graphql-ws.', { extensions });
    setResultAndStopExecution({ errors: [error] });
  },
};

interface Way {
  callers: 'token' | 'anonymous';
  /** Where to cut a body off as it arrives. Leave it out only if the size is checked beforehand. */
  bodyBytes?: number;
  plugins?: Plugin[];
}

/** Yoga with its open defaults closed. Both transports run their operations through it. */
export function openYoga(app: Services, metrics: Metrics, { callers, bodyBytes, plugins = [] }: Way): Yoga {
  const maxTokens = callers === 'token' ? LIMITS.documentTokens : LIMITS.anonymousDocumentTokens;
  return createYoga<{ visit: Visit }, Context>({
    schema,
    context: ({ visit }) => ({ ...contextFor(app, visit.caller), meter: visit.meter }),
    plugins: [documentLimits(maxTokens), executing(openExecutor(metrics)), ...plugins, metering(metrics)],
    maskedErrors: { maskError: (error) => maskError(error, app.log) },
    maxRequestBodySize: bodyBytes ?? false,
    cors: false,
    multipart: false,
    graphiql: false,
    landingPage: false,
    logging: false,
  });
}
