import { type ReactNode, useId } from "react";
import { Link, useLocation, useSearchParams } from "wouter";
import { Field } from "./forms.js";
import { Empty } from "./states.js";
import { useSettled } from "./use-settled.js";

/** One way to narrow a list. Its name is that of its parameter, in the address and in the API. */
export interface Filter {
  name: string;
  label: string;
  /** The choices, each shown as it is or by its label. */
  values?: readonly string[] | Readonly<Record<string, string>>;
  /** What is typed, where there are no choices. */
  type?: "text" | "date";
}

/** What the address asks of a list, for `usePage`: each filter's value, and the search as `q` once typing pauses. */
export function useFilters(filters: readonly Filter[]): Record<string, string | null> {
  const [search] = useSearchParams();
  const q = useSettled(search.get("q")?.trim() ?? null, 200);
  return { q, ...Object.fromEntries(filters.map(({ name }) => [name, search.get(name)])) };
}

/** A list's search and filters. They live in the address, so Back, a reload and a shared link keep them. */
export function Filters({ placeholder, filters }: { placeholder: string; filters: readonly Filter[] }) {
  const id = useId();
  const [search, setSearch] = useSearchParams();

  function bind(name: string) {
    return {
      value: search.get(name) ?? "",
      onChange({ target: { value } }: { target: { value: string } }): void {
        const others = [...search].filter(([key]) => key !== name && key !== "cursor");
        setSearch(value ? [...others, [name, value]] : others, { replace: true });
      },
    };
  }

  return (
    <search className="filters">
      <Field label="Search" type="search" placeholder={placeholder} maxLength={200} {...bind("q")} />
      {filters.map(({ name, label, values, type }) =>
        values ? (
          <div className="field" key={name}>
            <label htmlFor={id + name}>{label}</label>
            <select id={id + name} {...bind(name)}>
              <option value="">Any</option>
              {Object.entries(values).map(([key, text]) => (
                <option key={key} value={Array.isArray(values) ? text : key}>
                  {text}
                </option>
              ))}
            </select>
          </div>
        ) : (
          <Field key={name} label={label} type={type} maxLength={200} {...bind(name)} />
        ),
      )}
    </search>
  );
}

/** Stands in for an empty list: the way out of a search that found nothing, or else its children. */
export function NoMatch({ title, children }: { title: string; children?: ReactNode }) {
  const [path] = useLocation();
  const [search] = useSearchParams();
  if (search.size === 0) return children;
  return (
    <Empty title={title}>
      Try other words, or <Link href={path}>clear the search and filters</Link>.
    </Empty>
  );
}
