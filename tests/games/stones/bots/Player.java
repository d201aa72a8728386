/** Plays one match with the Java library, and prints each ply that it is asked for with "since". */
public final class Player {
    private Player() {
    }

    private static String choose(Arbiter.Turn turn) {
        System.out.println("TURN " + turn.game.id + " " + turn.ply + " " + String.join(" ", turn.since));
        return turn.legal.get(turn.legal.size() - 1);
    }

    public static void main(String[] arguments) {
        Arbiter bot = new Arbiter();
        bot.matches = 1;
        bot.run(Player::choose);
    }
}
