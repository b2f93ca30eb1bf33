//! Coaches a learner through 200 seeded games, and fails at any sentence that does not hold.

#[path = "../tests/coach/audit.rs"]
mod audit;

fn main() {
    let audit = audit::audit(200);
    println!("{} turns of the learner's", audit.turns);
    println!(
        "{} objections, {} with no reason on the board",
        audit.objections, audit.vague_objections
    );
    println!("{} of {} blunders caught", audit.blunders_caught, audit.blunders);
    println!("the longest wait was {:.0?}", audit.longest_wait);
    assert!(10 * audit.blunders_caught >= 9 * audit.blunders && audit.longest_wait.as_secs() < 1);
}
