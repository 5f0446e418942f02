import type { PermissionSection } from '@precinct/shared-api/admin';
import { type Control, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { actionNames, grantsOf, matching, type MatrixModule, withDependents } from './matrix-flags';
import './matrix.css';

interface Ticks {
  held: ReadonlySet<string>;
  changeable: ReadonlySet<string>;
  set: (flags: string[], isOn: boolean) => void;
}

interface BoxProps {
  ticks: Ticks;
  flags: string[];
  /** Left out within a label. */
  name?: string;
  onChange?: (isOn: boolean) => void;
}

/** A plain input, because the matrix has some five hundred of them. */
function Box({ ticks, flags, name, onChange }: BoxProps): ReactElement {
  const open = flags.filter((flag) => ticks.changeable.has(flag));
  const isHeld = (flag: string): boolean => ticks.held.has(flag);
  const isOn = (open.length > 0 ? open : flags).every(isHeld);
  return (
    <input
      type="checkbox"
      aria-label={name}
      checked={isOn}
      disabled={open.length === 0}
      ref={(input) => {
        if (input) input.indeterminate = !isOn && flags.some(isHeld);
      }}
      onChange={({ target }) => (onChange ? onChange(target.checked) : ticks.set(flags, target.checked))}
    />
  );
}

/** "Work orders" becomes "work orders", and "AP invoices" stays. */
const inSentence = (label: string): string =>
  label.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());

function ModuleRows({ module, ticks }: { module: MatrixModule; ticks: Ticks }): ReactElement {
  const noun = inSentence(module.label);
  const flags = [...module.allowances, ...module.restrictions];
  return (
    <tbody>
      <tr>
        <th scope="row">{module.label}</th>
        {Object.entries(actionNames).map(([action, verb]) => (
          <td key={action}>
            {module.actions.includes(action) && (
              <Box
                ticks={ticks}
                flags={[`${module.key}:${action}`]}
                name={`${verb} ${noun}`}
                onChange={(isOn) => ticks.set(withDependents(module, action, isOn), isOn)}
              />
            )}
          </td>
        ))}
        <td>
          <Box ticks={ticks} flags={grantsOf(module)} name={`Select all for ${noun}`} />
        </td>
      </tr>
      {flags.length > 0 && (
        <tr>
          <td colSpan={6} className="matrix-flags">
            {flags.map(({ key, label }) => (
              <label key={key}>
                <Box ticks={ticks} flags={[key]} />
                {label}
              </label>
            ))}
          </td>
        </tr>
      )}
    </tbody>
  );
}

interface PermissionMatrixProps extends Control<string[]> {
  sections: PermissionSection[];
  changeable: string[];
  search: string;
}

export function PermissionMatrix({
  sections,
  changeable,
  search,
  value,
  onChange,
}: PermissionMatrixProps): ReactElement {
  const ticks: Ticks = {
    held: new Set(value),
    changeable: new Set(changeable),
    set(flags, isOn) {
      const open = flags.filter((flag) => changeable.includes(flag));
      const others = (value ?? []).filter((flag) => !open.includes(flag));
      onChange?.(isOn ? [...new Set([...others, ...open])] : others);
    },
  };
  const shown = matching(sections, search);
  return (
    <div className="matrix">
      {shown.length === 0 && <p className="soft">No permission matches.</p>}
      {shown.map(({ title, modules }) => (
        <Section
          key={title}
          title={title}
          actions={
            <label>
              Select all
              <Box ticks={ticks} flags={modules.flatMap(grantsOf)} name={`Select all in ${title}`} />
            </label>
          }
        >
          <table>
            <thead>
              <tr>
                {['Module', ...Object.values(actionNames), 'All'].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            {modules.map((module) => (
              <ModuleRows key={module.key} module={module} ticks={ticks} />
            ))}
          </table>
        </Section>
      ))}
    </div>
  );
}
