import { useQuery } from '@tanstack/react-query';
import { perform, request } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import { Act, Ask } from '../ui/form.tsx';
import { useCan } from './standing.ts';

/** Nothing announces that a disk has filled up, or that a folder is gone. */
const ASK_EVERY_MS = 30_000;

const FolderProblem = graphql(`query FolderProblem { packagesFolder { problem { code message } } }`);
const Mend = graphql(`
  mutation MendPackagesFolder { result: mendPackagesFolder { __typename ...Problem } }
`);
const Claim = graphql(`
  mutation ClaimPackagesFolder { result: claimPackagesFolder { __typename ...Problem } }
`);

/** On every page, for as long as players may not be getting what the workbench shows. */
export function FolderNotice() {
  const mayOperate = useCan()('OPERATE');
  const { data } = useQuery({
    queryKey: [FolderProblem.toString()],
    queryFn: () => request(FolderProblem),
    refetchInterval: ASK_EVERY_MS,
  });
  const problem = data?.packagesFolder.problem;
  if (!problem) return null;
  return (
    <div className="folder-notice">
      <p role="alert">{problem.message}</p>
      {mayOperate && problem.code === 'EXPORT_FAILED' && <Act action={() => perform(Mend)}>Try again now</Act>}
      {mayOperate && ['FOLDER_TAKEN', 'WRONG_FOLDER'].includes(problem.code) && (
        <Ask
          danger
          label="Claim the folder"
          title="Claim the packages folder?"
          submit="Claim it"
          action={() => perform(Claim)}
        >
          <p>
            Games that load from this folder will get what this server publishes, and whatever has published for this
            world from elsewhere no longer can. Do not do this on a trial copy.
          </p>
        </Ask>
      )}
    </div>
  );
}
