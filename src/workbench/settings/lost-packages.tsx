import { useData } from '../api/data.ts';
import { perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import { Ask, Field, textOf } from '../ui/form.tsx';
import { Panel, Table } from '../ui/page.tsx';
import { when } from '../ui/wording.ts';

const LostQuery = graphql(`query LostPackages { packagesFolder { lostPackages { name version withdrawnAt } } }`);
const Withdraw = graphql(`
  mutation WithdrawLostPackage($name: String!, $reason: String!) {
    result: withdrawLostPackage(name: $name, reason: $reason) { __typename ...Problem }
  }
`);

export function LostPackages() {
  const { lostPackages } = useData(LostQuery).packagesFolder;
  if (!lostPackages.length) return null;
  return (
    <Panel title="Lost packages" note="Released after the backup that this world was restored from.">
      <Table columns={['Package', 'Version', 'Withdrawn']}>
        {lostPackages.map(({ name, version, withdrawnAt }) => (
          <tr key={name}>
            <td>{name}</td>
            <td>{version}</td>
            <td>
              {withdrawnAt ? (
                when(withdrawnAt)
              ) : (
                <Ask
                  danger
                  className="quiet"
                  label="Withdraw"
                  title={`Withdraw ${name}?`}
                  submit="Withdraw it"
                  action={(form) => perform(Withdraw, { name, reason: textOf(form, 'reason') })}
                >
                  <p>It is taken out of the packages folder for good. Purge its folder from your CDN too.</p>
                  <Field label="Reason">
                    <input name="reason" required />
                  </Field>
                </Ask>
              )}
            </td>
          </tr>
        ))}
      </Table>
    </Panel>
  );
}
