// Plays one match with the C# library, and prints each ply that it is asked for with "since".
using System;
using Arbiter;

static class Player
{
    static string Choose(Turn turn)
    {
        Console.WriteLine("TURN " + turn.Game.Id + " " + turn.Ply + " " + string.Join(" ", turn.Since));
        return turn.Legal[turn.Legal.Count - 1];
    }

    static void Main()
    {
        new Bot { Matches = 1 }.Run(Choose);
    }
}
