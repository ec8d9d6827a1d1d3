import { BufferGeometry, Color, DoubleSide, Float32BufferAttribute, Mesh, ShaderMaterial, Vector3 } from 'three';
import type { Animation } from '../../../sim/state.ts';
import fragmentShader from '../shaders/trail.frag.glsl?raw';
import vertexShader from '../shaders/trail.vert.glsl?raw';
import type { Puppet } from './puppet.ts';
import { metresAt, type Sweep } from './sweep.ts';

const LONGEST_METRES = 10;
/** The trail dissolves over this much of the clip, starting a little before the blade stops. */
const DISSOLVE = { earlyPhase: 0.03, phase: 0.26 };
/** When its move is cut short. */
const DISSOLVE_SECONDS = 0.12;

/** The crescent of light behind a cut. */
export class SwordTrail extends Mesh {
  private readonly uniforms = { uSpan: { value: new Vector3() }, uColour: { value: new Color() } };
  private readonly shader: ShaderMaterial;
  private dissolved = 1;

  constructor(private readonly sweeps: ReadonlyMap<string, Sweep>) {
    // With positions, so that a model with no trail still compiles the program that the others use.
    super(new BufferGeometry().setAttribute('position', new Float32BufferAttribute([], 3)));
    this.geometry = sweeps.values().next().value?.geometry ?? this.geometry;
    const { uniforms } = this;
    this.shader = new ShaderMaterial({
      name: 'sword trail',
      uniforms,
      vertexShader,
      fragmentShader,
      side: DoubleSide,
      transparent: true,
      depthWrite: false,
    });
    this.material = this.shader;
    this.visible = this.frustumCulled = this.matrixAutoUpdate = false;
  }

  update({ animator, rig }: Puppet, { clip }: Animation, colour: Color, deltaSeconds: number): void {
    const sweep = this.sweeps.get(clip);
    const span = this.uniforms.uSpan.value;
    if (sweep && animator.phase > sweep.from) {
      this.dissolved = Math.max(animator.phase - sweep.to + DISSOLVE.earlyPhase, 0) / DISSOLVE.phase;
      span.y = metresAt(sweep, animator.phase);
      this.geometry = sweep.geometry;
      this.matrix.copy(rig.placement);
      this.matrixWorldNeedsUpdate = true;
      this.uniforms.uColour.value.copy(colour);
    } else {
      this.dissolved += deltaSeconds / DISSOLVE_SECONDS;
    }
    const length = Math.min(span.y, LONGEST_METRES);
    span.x = span.y - length * (1 - this.dissolved * 0.55);
    span.z = this.dissolved;
    this.visible = this.dissolved < 1 && length > 0.05;
  }

  override dispose(): void {
    this.removeFromParent();
    this.shader.dispose();
  }
}
