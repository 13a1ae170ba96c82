const FILE = 'name outcome movedFrom secretBecause secretParts';
export const EFFECTS = `id files { ${FILE} } removed kept hiddenNames uncoveredNames namesStillTold truthsSetAside
  madeSecret { sourceName heading because } madePublic { sourceName heading because }
  hiddenPassages { sourceName text } uncoveredPassages { sourceName text } uses { live identity field text reason }`;

const IMPORT = '$files: [FileInput!], $folders: [String!], $unsent: [String!], $uploadId: ID';
const IMPORTING = 'files: $files, folders: $folders, unsent: $unsent, uploadId: $uploadId';
const CHOICE = '$sourceNames: [String!], $passageIds: [ID!], $secret: Boolean';
const CHOOSING = 'sourceNames: $sourceNames, passageIds: $passageIds, secret: $secret';

export const filesOf = (notes) => Object.entries(notes).map(([name, content]) => ({ name, content }));

/** Works on an app's lore through the API, as an author would. A Failure is thrown. */
export function loreOf(app) {
  async function call(head: string, field: string, selection: string, variables) {
    const { result } = await app.query(
      `mutation(${head}) { result: ${field} { ${selection} ... on Failure { code message } } }`,
      variables,
    );
    if (result.code) throw Object.assign(new Error(result.message), { code: result.code });
    return result;
  }
  const look = async (head, field, variables) =>
    (await app.query(`query(${head}) { preview: ${field} { ${EFFECTS} } }`, variables)).preview;
  const passages = async (name?: string) =>
    (
      await app.query(
        'query($name: String) { loreSources(name: $name, first: 500) { nodes { passages { id sourceName heading text secret secretBecause } } } }',
        { name },
      )
    ).loreSources.nodes.flatMap((source) => source.passages);
  const choose = (choice) =>
    call(`${CHOICE}, $previewId: ID`, `setLoreSecrecy(${CHOOSING}, previewId: $previewId)`, '__typename', choice);

  return {
    passages,
    choose,
    bring: (notes, more = {}) =>
      call(
        `${IMPORT}, $previewId: ID`,
        `importLore(${IMPORTING}, previewId: $previewId, index: false)`,
        `... on LoreImport { files { ${FILE} } removed kept }`,
        { files: filesOf(notes), ...more },
      ),
    upload: async (notes, uploadId?) =>
      (
        await call(
          '$files: [FileInput!]!, $uploadId: ID',
          'uploadLore(files: $files, uploadId: $uploadId)',
          '... on LoreUpload { id }',
          { files: filesOf(notes), uploadId },
        )
      ).id,
    prune: (folder, present) =>
      call(
        '$folder: String!, $present: [String!]!',
        'pruneLore(folder: $folder, present: $present)',
        '... on PrunedLore { removed kept }',
        { folder, present },
      ),
    previewImport: (notes, more = {}) =>
      look(IMPORT, `previewLoreImport(${IMPORTING})`, { files: filesOf(notes), ...more }),
    previewChoice: (choice) => look(CHOICE, `previewLoreSecrecy(${CHOOSING})`, choice),
    previewRemoval: (name) => look('$name: String!', 'previewLoreRemoval(sourceNames: [$name])', { name }),
    idOf: async (words: string) => (await passages()).find(({ text }) => text.includes(words)).id,
    names: async () => [...new Set((await passages()).map(({ sourceName }) => sourceName))].sort(),
    publicText: async () => (await passages()).flatMap(({ secret, text }) => (secret ? [] : text)).join('\n'),
    async forget() {
      await app.db.lorePassage.deleteMany();
      await app.db.loreSource.deleteMany();
    },
  };
}
