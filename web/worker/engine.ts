// The engine of stacko/physics/engine.py, on Rapier's WebAssembly build. It holds no number of the
// game's. What that build has no call for is written to, or read from, a serialised world.

import * as Rapier from "@dimforge/rapier3d";
// @ts-expect-error The package has no types for its bindings.
import * as bindings from "@dimforge/rapier3d/rapier_wasm3d_bg.js";
import address from "@simd/rapier_wasm3d_bg.wasm?url";

type Vector = [x: number, y: number, z: number];
type Pose = [...Vector, i: number, j: number, k: number, w: number];
type Motor = [stiffness: number, damping: number, limit: number];

/** Where a snapshot holds each 32-bit float. A test compares the result with the native engine. */
const FLOATS = {
  seconds: [12],
  contact_hertz: [20],
  ground_hertz: [28],
  damping_ratio: [24, 32],
  allowed_overlap: [128],
  top_parting_speed: [132],
  look_ahead: [136],
  top_speed: [140],
  recycle_distance: [178],
};
const CLUSTERING = 176;
/** A block is found in a snapshot by this sweep. Its gyroscopic forces' switch lies so far before. */
const [MARK, GYROSCOPE] = [12_345.678, 129];
type Tuning = Record<keyof typeof FLOATS | "substeps" | "passes", number>;

const RULES = {
  average: Rapier.CoefficientCombineRule.Average,
  min: Rapier.CoefficientCombineRule.Min,
  max: Rapier.CoefficientCombineRule.Max,
};
const STILL = { x: 0, y: 0, z: 0 };
const UNTURNED = { ...STILL, w: 1 };

const vector = ([x, y, z]: Vector | Pose) => ({ x, y, z });
const rotation = ([, , , x, y, z, w]: Pose) => ({ x, y, z, w });

export async function loadEngine(): Promise<typeof Engine> {
  const imports = { "./rapier_wasm3d_bg.js": bindings };
  const { instance } = await WebAssembly.instantiateStreaming(fetch(address), imports);
  bindings.__wbg_set_wasm(instance.exports);
  return Engine;
}

class Engine {
  world = new Rapier.World(STILL);
  private readonly empty = new Rapier.World(STILL);
  private hand!: Rapier.RigidBody;
  private bodies: Rapier.RigidBody[] = [];
  private readonly ground: number[] = [];
  private joint: Rapier.ImpulseJoint | null = null;
  /** Where the serialised joint holds the impulses along x and z. */
  private impulses: number[] = [];
  private readonly part3 = new Float32Array(3);
  private readonly part4 = new Float32Array(4);

  free(): void {
    this.empty.free();
    this.world.free();
  }

  addBlocks(poses: Pose[], halves: Vector[], friction: number, sweep: number): void {
    const handles = poses.map((pose, block) => {
      const body = this.world.createRigidBody(
        Rapier.RigidBodyDesc.dynamic()
          .setTranslation(pose[0], pose[1], pose[2])
          .setRotation(rotation(pose))
          .setCanSleep(false)
          .setSoftCcdPrediction(MARK),
      );
      const box = Rapier.ColliderDesc.cuboid(...(halves[block] as Vector));
      this.world.createCollider(box.setFriction(friction), body);
      return body.handle;
    });
    const hand = Rapier.RigidBodyDesc.kinematicPositionBased().setCanSleep(false);
    const { handle } = this.world.createRigidBody(hand);
    this.stopGyroscopes();
    this.hand = this.world.getRigidBody(handle);
    this.bodies = handles.map((each) => this.world.getRigidBody(each));
    for (const body of this.bodies) body.setSoftCcdPrediction(sweep);
  }

  addPlane(normal: Vector, point: Vector, friction: number): void {
    const plane = new Rapier.ColliderDesc(new Rapier.HalfSpace(vector(normal)));
    this.ground.push(
      this.world.createCollider(plane.setTranslation(...point).setFriction(friction)).handle,
    );
  }

  addDisc(radius: number, height: number, friction: number): void {
    const disc = Rapier.ColliderDesc.cylinder(height / 2, radius).setTranslation(0, -height / 2, 0);
    this.ground.push(this.world.createCollider(disc.setFriction(friction)).handle);
  }

  clearGround(): void {
    for (const part of this.ground.splice(0))
      this.world.removeCollider(this.world.getCollider(part), true);
  }

  tune(tuning: Tuning): void {
    const snapshot = this.empty.takeSnapshot();
    const view = new DataView(snapshot.buffer);
    for (const [name, places] of Object.entries(FLOATS))
      for (const at of places) view.setFloat32(at, tuning[name as keyof Tuning], true);
    view.setUint8(CLUSTERING, 0);
    const donor = Rapier.World.restoreSnapshot(snapshot);
    const solver = donor.integrationParameters;
    solver.numSolverIterations = tuning.substeps;
    solver.numInternalPgsIterations = tuning.passes;
    solver.maxCcdSubsteps = 0;
    donor.integrationParameters = this.world.integrationParameters;
    this.world.integrationParameters = solver;
    donor.free();
  }

  setGravity(...gravity: Vector): void {
    this.world.gravity = vector(gravity);
  }

  setDamping(damping: number): void {
    for (const body of this.bodies) body.setLinearDamping(damping);
  }

  setMass(block: number, mass: number, ...inertia: Vector): void {
    this.collider(block).setMassProperties(mass, STILL, vector(inertia), UNTURNED);
  }

  setGravityScale(block: number, scale: number): void {
    this.body(block).setGravityScale(scale, true);
  }

  setFriction(block: number, friction: number, combining: keyof typeof RULES): void {
    this.collider(block).setFriction(friction);
    this.collider(block).setFrictionCombineRule(RULES[combining]);
  }

  setShape(block: number, bevel: number, ...halves: Vector): void {
    const shape = bevel ? new Rapier.RoundCuboid(...halves, bevel) : new Rapier.Cuboid(...halves);
    this.collider(block).setShape(shape);
  }

  setVelocity(block: number, ...velocity: Vector): void {
    this.body(block).setLinvel(vector(velocity), true);
  }

  halt(): void {
    for (const body of this.bodies) halt(body);
  }

  /** `World.step` would also go through every body and collider in search of new ones. */
  step(): void {
    const world = this.world;
    world.physicsPipeline.step(
      world.gravity,
      world.integrationParameters,
      world.islands,
      world.broadPhase,
      world.narrowPhase,
      world.bodies,
      world.colliders,
      world.softBodies,
      world.impulseJoints,
      world.multibodyJoints,
      world.ccdSolver,
    );
  }

  poses(bodies = this.bodies): Float32Array {
    const poses = new Float32Array(7 * bodies.length);
    bodies.forEach(({ handle }, at) => {
      this.world.bodies.raw.rbTranslation(handle, this.part3);
      this.world.bodies.raw.rbRotation(handle, this.part4);
      poses.set(this.part3, 7 * at);
      poses.set(this.part4, 7 * at + 3);
    });
    return poses;
  }

  pose(block: number): Float32Array {
    return this.poses([this.body(block)]);
  }

  velocities(): Float32Array {
    const velocities = new Float32Array(3 * this.bodies.length);
    for (const block of this.bodies.keys()) velocities.set(this.velocity(block), 3 * block);
    return velocities;
  }

  velocity(block: number): Float32Array {
    this.world.bodies.raw.rbLinvel(this.body(block).handle, this.part3);
    return this.part3;
  }

  isTouched(block: number): boolean {
    const own = this.collider(block);
    const near: Rapier.Collider[] = [];
    this.world.contactPairsWith(own, (other) => near.push(other));
    let touched = false;
    for (const other of near)
      this.world.contactPair(own, other, (patch) => {
        for (let at = 0; at < patch.numContacts(); at++) touched ||= patch.contactImpulse(at) > 0;
      });
    return touched;
  }

  join(block: number, hand: Pose, motors: Motor[]): void {
    place(this.hand, vector(hand), rotation(hand));
    const free = Rapier.JointData.generic(STILL, STILL, vector([1, 0, 0]), 0 as number);
    this.joint = this.world.createImpulseJoint(free, this.hand, this.body(block), true);
    const { handle } = this.joint;
    const joints = this.world.impulseJoints.raw;
    motors.forEach(([stiffness, damping, limit], axis) => {
      joints.jointConfigureMotorModel(handle, axis, Rapier.MotorModel.ForceBased as number);
      joints.jointConfigureMotorPosition(handle, axis, 0, stiffness, damping);
      joints.jointSetMotorMaxForce(handle, axis, limit);
    });
    // A motor's impulse is stored straight after its three settings.
    const stored = this.serialisedJoints();
    let end = 0;
    const [x = 0, , z = 0] = motors.map((motor) => {
      end = find(stored, motor, end) + 4 * motor.length;
      return end;
    });
    this.impulses = [x, z];
  }

  part(): void {
    if (this.joint) this.world.removeImpulseJoint(this.joint, true);
    this.joint = null;
  }

  moveHand(...pose: Pose): void {
    this.hand.setNextKinematicTranslation(vector(pose));
    this.hand.setNextKinematicRotation(rotation(pose));
  }

  glide(block: number): void {
    const [centre, turn] = [this.hand.nextTranslation(), this.hand.nextRotation()];
    place(this.hand, centre, turn);
    place(this.body(block), centre, turn);
    halt(this.body(block));
  }

  shift(block: number, x: number, z: number): void {
    for (const body of [this.hand, this.body(block)]) {
      const from = body.translation();
      body.setTranslation({ x: from.x + x, y: from.y, z: from.z + z }, true);
    }
  }

  handImpulse(): Float32Array {
    if (!this.joint) return new Float32Array(2);
    const view = new DataView(this.serialisedJoints().buffer);
    return Float32Array.from(this.impulses, (at) => view.getFloat32(at, true));
  }

  /** As in the native engine. It makes a new world, in which only the handles are the same. */
  private stopGyroscopes(): void {
    const snapshot = this.world.takeSnapshot();
    for (let at = find(snapshot, [MARK], 0); at > 0; at = find(snapshot, [MARK], at + 1))
      snapshot[at - GYROSCOPE] = 0;
    this.world.free();
    this.world = Rapier.World.restoreSnapshot(snapshot);
  }

  private serialisedJoints(): Uint8Array {
    const { empty } = this;
    const none = empty.impulseJoints;
    empty.impulseJoints = this.world.impulseJoints;
    const snapshot = empty.takeSnapshot();
    empty.impulseJoints = none;
    return snapshot;
  }

  private body(block: number): Rapier.RigidBody {
    return this.bodies[block] as Rapier.RigidBody;
  }

  private collider(block: number): Rapier.Collider {
    return this.body(block).collider(0);
  }
}

/** Where these 32-bit floats next lie in a row, or -1. */
function find(bytes: Uint8Array, floats: number[], from: number): number {
  const wanted = new Uint8Array(new Float32Array(floats).buffer);
  for (let at = from; at < bytes.length; at++)
    if (bytes[at] === wanted[0] && wanted.every((byte, on) => bytes[at + on] === byte)) return at;
  return -1;
}

function place(body: Rapier.RigidBody, centre: Rapier.Vector, turn: Rapier.Rotation): void {
  body.setTranslation(centre, true);
  body.setRotation(turn, true);
}

function halt(body: Rapier.RigidBody): void {
  body.setLinvel(STILL, true);
  body.setAngvel(STILL, true);
}
