import { maxAliasesRule } from '@escape.tech/graphql-armor-max-aliases';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import { GraphQLError, parse, type ValidationContext } from 'graphql';
import { createYoga, type Plugin, type YogaServerInstance } from 'graphql-yoga';
import type { Caller } from '../../platform/tokens/tokens.ts';
import { type Context, contextFor, type Services } from '../context.ts';
import { LIMITS } from '../limits.ts';
import { maskError } from '../mask-error.ts';
import { schema } from '../schema/index.ts';

export type Yoga = YogaServerInstance<{ caller: Caller | null }, Context>;

const asValidationError = {
  propagateOnRejection: false,
  onReject: [(context: ValidationContext | null, error: GraphQLError) => context?.reportError(error)],
};

const documentLimits: Plugin = {
  onParse({ setParseFn }) {
    setParseFn((source, options) => parse(source, { ...options, maxTokens: LIMITS.documentTokens }));
  },
  onValidate({ addValidationRule }) {
    addValidationRule(maxDepthRule({ n: LIMITS.depth, flattenFragments: true, ...asValidationError }));
    addValidationRule(maxAliasesRule({ n: LIMITS.aliases, allowList: [], ...asValidationError }));
  },
};

/** Yoga would stream them over HTTP, where they are neither counted nor ended by a revocation. */
export const noSubscriptions: Plugin = {
  onSubscribe({ setResultAndStopExecution }) {
    const extensions = { code: 'USE_WEBSOCKET', http: { status: 400 } };
    const error = new GraphQLError('Subscribe over a WebSocket to this address, with graphql-ws.', { extensions });
    setResultAndStopExecution({ errors: [error] });
  },
};

/** Yoga with its open defaults closed. Both transports run their operations through it. */
export function openYoga(app: Services, maxRequestBodySize: number, ...plugins: Plugin[]): Yoga {
  return createYoga<{ caller: Caller | null }, Context>({
    schema,
    context: ({ caller }) => contextFor(app, caller),
    plugins: [documentLimits, ...plugins],
    maskedErrors: { maskError: (error) => maskError(error, app.log) },
    maxRequestBodySize,
    cors: false,
    multipart: false,
    graphiql: false,
    landingPage: false,
    logging: false,
  });
}
