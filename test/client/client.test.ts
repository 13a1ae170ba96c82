import { describeClient } from './suite.ts';
import { typescriptGame } from './typescript-game.ts';

describeClient(typescriptGame());
