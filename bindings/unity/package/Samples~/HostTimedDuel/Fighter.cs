using UnityEngine;

namespace Bossforge.Samples
{
    /// <summary>
    /// One body in the duel. It moves itself, plays its own swings, and reports what they do. With an
    /// Animator, the signals would be Animation Events, and the contact would come from a trigger.
    /// </summary>
    public sealed class Fighter
    {
        /// <summary>In metres: how near two bodies' centres can come, and how near they are when a sword touches.</summary>
        private const float Bodies = 0.85f, Sword = 2.3f;

        private readonly ActionDriver driver;
        private readonly Transform sword;
        private (float Open, float Close, float End) clip;
        private Ticket ticket;
        private float? time;

        public Fighter(ActorId id, ActionDriver driver, Transform parent, Vector3 at)
        {
            (Id, this.driver) = (id, driver);
            Body = Shape(PrimitiveType.Capsule, parent, at, Vector3.one);
            sword = Shape(PrimitiveType.Cube, Body, new Vector3(0.4f, 0, 0.5f), Vector3.one * 0.1f);
        }

        public ActorId Id { get; }

        public Transform Body { get; }

        /// <summary>Whether the next swing's last event is lost, as when an Animator blends out of a clip too soon.</summary>
        public bool LosesAnEvent { get; set; }

        /// <summary>Starts a move's animation. Its signals quote the ticket, so those of a move that was cut touch no other.</summary>
        public void Play(PackLabel move, Ticket moveTicket)
        {
            (ticket, time) = (moveTicket, 0);
            clip = move.Id switch
            {
                _ when Id == ActorId.Player => (0.23f, 0.30f, 0.67f),
                "slash" => (0.50f, 0.57f, 1.13f),
                "backslash" => (0.50f, 0.57f, 1.30f),
                _ => (0.70f, 0.82f, 1.62f),
            };
        }

        public void Stop() => time = null;

        /// <summary>The view says how the actor wants to move and to face. The game decides where it gets to.</summary>
        public void Move(in ActorView view, Fighter other, float seconds)
        {
            Vector3 next = Body.position + view.Velocity.ToVector3() * seconds;
            if (Vector3.Distance(next, other.Body.position) >= Mathf.Min(Bodies, DistanceTo(other))) Body.position = next;
            Body.rotation = view.Facing.ToRotation();
            driver.Report(Report.OfPlace(Id, Body.position.ToPosition(), view.Facing));
        }

        /// <summary>Reports the events that a frame passes, and the sword's contacts between them.</summary>
        public void Animate(Fighter other, float seconds)
        {
            sword.localScale = new Vector3(0.1f, 0.1f, time is null ? 0.6f : time < clip.Open ? 0.2f : Sword);
            if (time is not float from) return;
            float to = from + seconds;
            time = to;

            if (from <= clip.Open && clip.Open < to) Send(Signal.Open);
            // A contact on every frame is fine, as the engine counts one for each strike and target.
            if (clip.Open < to && from <= clip.Close && DistanceTo(other) <= Sword) driver.Report(Report.OfContact(Id, other.Id));
            if (from <= clip.Close && clip.Close < to) Send(Signal.Close);
            if (from <= clip.End && clip.End < to)
            {
                if (!LosesAnEvent) Send(Signal.Finish);
                LosesAnEvent = false;
            }
        }

        private static Transform Shape(PrimitiveType type, Transform parent, Vector3 at, Vector3 size)
        {
            Transform shape = GameObject.CreatePrimitive(type).transform;
            // A build has this shader under every render pipeline, and may lack a primitive's own.
            shape.GetComponent<Renderer>().material.shader = Shader.Find("Sprites/Default");
            shape.SetParent(parent);
            (shape.localPosition, shape.localScale) = (at, size);
            return shape;
        }

        private float DistanceTo(Fighter other) => Vector3.Distance(Body.position, other.Body.position);

        private void Send(Signal signal) => driver.Report(Report.OfSignal(Id, ticket, signal));
    }
}
