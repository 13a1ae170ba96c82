import { openEmbeddedIndex } from '../../../../src/features/lore/search/embedded-index.ts';
import { describeIndex } from './suite.ts';

const index = openEmbeddedIndex();

describeIndex(() => index);
