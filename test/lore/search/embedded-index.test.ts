import { openEmbeddedIndex } from '../../../src/lore/search/embedded-index.ts';
import { describeIndex } from './suite.ts';

const index = openEmbeddedIndex();

describeIndex(() => index);
