import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '../../components/button.tsx';
import { Field } from '../../components/fields.tsx';

const MAX_CLASSES = 20;

/** A box for each class, since a class may hold a comma. */
export function ClassesField({
  value,
  onChange,
}: {
  value: string[];
  onChange: (classes: string[]) => void;
}): ReactNode {
  const classes = value.length > 0 ? value : [''];
  const [added, setAdded] = useState(false);

  function add(): void {
    setAdded(true);
    onChange([...classes, '']);
  }

  return (
    <Field label="Classes" name="classes" hint="The game's factions. The first gives the card its colour.">
      {(control) => (
        <div className="row">
          {classes.map((name, index) => (
            <span key={index} className="class-box">
              <input
                {...(index === 0 ? control : { className: 'input', 'aria-label': `Class ${index + 1}` })}
                autoFocus={added}
                value={name}
                onChange={(event) => onChange(classes.with(index, event.target.value))}
              />
              {classes.length > 1 && (
                <IconButton
                  small
                  icon={X}
                  label={`Remove class ${index + 1}`}
                  onClick={() => onChange(classes.toSpliced(index, 1))}
                />
              )}
            </span>
          ))}
          <Button small variant="quiet" icon={Plus} disabled={classes.length >= MAX_CLASSES} onClick={add}>
            Add a class
          </Button>
        </div>
      )}
    </Field>
  );
}
