import { messageOf } from "@dicetrace/engine";
import { Component, type ComponentChildren } from "preact";

interface Props {
  /** Each new value is a reason to try again. */
  attempt: unknown;
  /** Shown below the error. */
  fallback?: ComponentChildren;
  children: ComponentChildren;
}

/** A game's code can throw at any step. That costs this part of the page, for that step. */
export class Boundary extends Component<Props, { failed?: { attempt: unknown; message: string } }> {
  override componentDidCatch(error: unknown): void {
    this.setState({ failed: { attempt: this.props.attempt, message: messageOf(error) } });
  }

  override render() {
    const { failed } = this.state;
    if (!failed || failed.attempt !== this.props.attempt) return this.props.children;
    return (
      <div class="stack">
        <p class="problem" role="alert">
          This cannot be shown: {failed.message}
        </p>
        {this.props.fallback}
      </div>
    );
  }
}
