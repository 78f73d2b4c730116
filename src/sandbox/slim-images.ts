import { UserError } from '../core/errors.ts';
import type { EnvironmentSpec } from '../model/project.ts';
import type { Backend, Image } from './backend.ts';

/** A slim image in which the default branch's tests did just what they did in the declared one. */
export interface SlimOffer {
  full: Pick<Image, 'name' | 'fingerprint' | 'platform'> & { toolchain: string };
  slim: string;
  /** The installs that it was tried with. */
  warmKeys: string[];
  /** The cases that both images skip. */
  skipped: string[];
}

/** Puts slim images in the place of declared ones that would have to be pulled, until something calls for the full ones. */
export class SlimImages {
  readonly #offers: readonly SlimOffer[];
  readonly #isTrial: boolean;
  readonly #used = new Set<SlimOffer>();
  #hasEnded = false;

  /** A trial uses the slim image even where the engine has the full one. */
  constructor(offers: readonly SlimOffer[], { isTrial = false } = {}) {
    this.#offers = offers;
    this.#isTrial = isTrial;
  }

  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  /** For the report. */
  get notes(): string[] {
    return [...this.#used].map(({ slim, full }) =>
      this.#hasEnded
        ? `Tests started in ${slim}, and went on in ${full.name}.`
        : `Tests ran in ${slim}, in which the default branch's tests do just what they do in ${full.name}.`,
    );
  }

  /** Every sandbox that opens from now on has the declared image. */
  end(): void {
    this.#hasEnded = true;
  }

  /** The offer that a run was made under, by the image that its manifest names. */
  offerOf(image: string): SlimOffer | undefined {
    return this.#offers.find(({ slim }) => slim === image);
  }

  /**
   * The slim image, with the full one's fingerprint so that it finds that one's installs. `keyIn` gives the warm key that
   * is wanted, and `onMissing` is called before a pull.
   */
  async standIn(
    backend: Backend,
    { spec, signal }: { spec: EnvironmentSpec; signal: AbortSignal },
    keyIn: (image: SlimOffer['full']) => string,
    onMissing?: () => void,
  ): Promise<Image | undefined> {
    const offer = this.#offers.find(({ full }) => full.name === spec.image);
    if (!offer) return undefined;
    const { full, slim, warmKeys } = offer;
    if (!warmKeys.includes(keyIn(full))) this.end();
    if (this.#hasEnded || !(this.#isTrial || (await backend.lacks?.(full.name)))) return undefined;
    const image = await backend.image({ ...spec, image: slim }, signal, onMissing).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
    });
    if (image?.toolchain !== full.toolchain) this.end();
    if (this.#hasEnded || !image) return undefined;
    this.#used.add(offer);
    return { ...image, fingerprint: full.fingerprint };
  }
}
