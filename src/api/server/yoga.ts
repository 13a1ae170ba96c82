import { maxAliasesRule } from '@escape.tech/graphql-armor-max-aliases';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import { type GraphQLError, parse, type ValidationContext } from 'graphql';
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

/** Yoga with its open defaults closed. Both transports run their operations through it. */
export function openYoga(app: Services, maxRequestBodySize: number): Yoga {
  return createYoga<{ caller: Caller | null }, Context>({
    schema,
    context: ({ caller }) => contextFor(app, caller),
    plugins: [documentLimits],
    maskedErrors: { maskError: (error) => maskError(error, app.log) },
    maxRequestBodySize,
    cors: false,
    multipart: false,
    graphiql: false,
    landingPage: false,
    logging: false,
  });
}
